// Desktop VS Code, which @vscode/test-electron downloads.
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { join } from 'node:path';
import { writeSettings } from './profile.js';

/** The same release as code-server's, so that the two editors behave alike. */
const VERSION = '1.114.0';

export function hasDisplay() {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

export async function startDesktop(profile) {
  const cachePath = join(import.meta.dirname, '..', '..', '.cache', 'vscode');
  const vscodeExecutablePath = await downloadAndUnzipVSCode({ version: VERSION, cachePath });
  // VS Code's own terminal sets this, and it would start the editor as plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  writeSettings(join(profile, 'data'));
  return {
    async runSuite(folder, paths) {
      const launchArgs = [
        folder,
        `--user-data-dir=${join(profile, 'data')}`,
        `--extensions-dir=${join(profile, 'extensions')}`,
      ];
      await runTests({ vscodeExecutablePath, launchArgs, ...paths });
    },
    async stop() {},
  };
}
