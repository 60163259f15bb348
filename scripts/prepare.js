// Builds the CLI when npm installs the repository itself, as from a git URL.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buildForNpm } from './packing.js';
import { root } from './workspace.js';

const { env } = process;

/**
 * Before it packs a clone, npm runs "npm install" in it. That inherits --global and links the
 * clone into the global folder. The package would be unpacked through the link and then deleted
 * with the clone, leaving no command.
 */
function unlinkClone() {
  const isClone = /[\\/]_cacache[\\/]tmp[\\/]/.test(root);
  if (!isClone || !env.npm_config_global_prefix) return;
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const place = join(env.npm_config_global_prefix, modules, env.npm_package_name);
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink()) return;
  if (realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  mkdirSync(place);
}

// pnpm runs this script after each install, the build's own included. npm runs it twice for a
// clone: in that inner install, and again to pack it.
const isPnpm = env.npm_config_user_agent?.startsWith('pnpm/');
if (!isPnpm && !env._PACOTE_NO_PREPARE_) {
  unlinkClone();
  buildForNpm('apps/cli');
}
