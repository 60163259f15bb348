export { symbolsFault } from './alphabet.js';
export { changeEdit, fillEdits } from './entry.js';
export * from './model.js';
export { GridReader, readText } from './reader.js';
export { FORMATS, GridWriter, writeGrids, type Format, type WriteOptions } from './writer.js';
