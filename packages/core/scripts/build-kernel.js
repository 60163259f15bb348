// Compiles kernel/ to WebAssembly, and writes the bytes into a module that src/ imports. Bytes in
// a module need no file system or fetch, so the kernel goes wherever a bundler takes core.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

/** In expressions. Enough for the helpers of the hot loops, and too little for the loops. */
const INLINE_SIZE = 150;

const core = new URL('..', import.meta.url);

// `@inline` on a function is not TypeScript, so neither ESLint nor Prettier could read it.
const inlineSmallFunctions = {
  afterCompile() {
    binaryen.setAlwaysInlineMaxSize(INLINE_SIZE);
    binaryen.setOneCallerInlineMaxSize(INLINE_SIZE);
  },
};

let bytes;
const { error } = await asc.main(
  [
    'kernel/index.ts',
    ...['--baseDir', fileURLToPath(core), '--outFile', 'kernel.wasm'],
    ...['--enable', 'simd', '--runtime', 'stub', '--noAssert', '--use', 'abort='],
    // The warning is about vectors in signatures, which no export of the module has.
    ...['--disableWarning', '112', '--optimizeLevel', '3'],
  ],
  {
    stderr: process.stderr,
    transforms: [inlineSmallFunctions],
    writeFile: (_name, contents) => void (bytes = contents),
  },
);
if (error) throw error;

// JSON.parse is native, so this starts a millisecond sooner than a loop that decodes base 64.
writeFileSync(
  new URL('src/solve/batch/kernel.generated.ts', core),
  `// Written by scripts/build-kernel.js.
export const KERNEL_JSON: string = '${JSON.stringify([...bytes])}';
`,
);
