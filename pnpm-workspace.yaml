packages:
  - packages/*
  - apps/*

# Overrides .npmrc, which silences npm.
loglevel: info

ignoredBuiltDependencies:
  - esbuild
  - keytar
  - '@vscode/vsce-sign'
