#!/usr/bin/env node
// Starts the bundle of main.ts from bytecode that the build has saved, because compiling it takes
// longer than solving a puzzle. Under another version of Node, V8 ignores the bytecode.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

function savedBytecode(): Buffer | undefined {
  try {
    return readFileSync(`${__dirname}/main.bytecode`);
  } catch {
    return undefined;
  }
}

const filename = `${__dirname}/main.cjs`;
// The build makes this file one function expression, in ASCII.
const source = readFileSync(filename, 'latin1');

/** The build takes the bytecode from here. */
export const script = new Script(source, { filename, cachedData: savedBytecode() });

script.runInThisContext()(require, __dirname);
