export {
  MAX_COMPLETE_GRIDS,
  completeGridText,
  type CompleteGridsRequest,
} from './complete-text.js';
