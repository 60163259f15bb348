import { defineConfig } from 'vitest/config';

// These tests need git, the npm registry and Chromium, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ['test/install/*.install.ts'],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
