export * from './conflicts.js';
export * from './digits.js';
export * from './grid.js';
export * from './names.js';
export * from './shape.js';
export * from './units.js';
