import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['sudoku-kit-source', 'node'] } },
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['packages/core/test/support/seed.ts'],
    // No test measures time. The limit only ends a hang, so it is generous.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
