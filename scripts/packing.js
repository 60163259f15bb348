import { build } from './workspace.js';

/** Settings of the outer npm that would make the npx of a build install elsewhere, or not at all. */
const INHERITED =
  /^npm_config_(global|location|(global_|local_)?prefix|dry_run|json|workspaces?)$/i;

/** Builds a package from within a script that npm runs while it packs or installs. */
export function buildForNpm(folder) {
  for (const name of Object.keys(process.env)) {
    if (INHERITED.test(name)) Reflect.deleteProperty(process.env, name);
  }
  build([folder]);
}
