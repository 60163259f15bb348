export { cellName, shapeOf, toLine } from './grid/index.js';
export type { Box, CellDigit, Conflict, Grid, Shape, Unit } from './grid/index.js';
