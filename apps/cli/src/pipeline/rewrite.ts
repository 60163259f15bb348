import type { Shape } from '@sudoku-kit/core/grid';
import { GridFlag, type GridWriter } from '@sudoku-kit/core/text';
import type { Context } from '../context.js';
import type { Input } from '../io/input.js';
import type { Output } from '../io/output.js';
import type { Summary } from './each-slice.js';
import { partOf, type Slice } from './slices.js';

/**
 * Writes an input's grids in one of our formats, one for one, and keeps track of what that leaves
 * behind, so that an input is never replaced by less than it held.
 */
export class Rewriter {
  private written = 0;
  private loss: string | null = null;

  /** @param forcedShape The shape of every malformed grid's stand-in. */
  constructor(
    private readonly output: Output,
    private readonly writer: GridWriter,
    private readonly inputs: readonly Input[],
    private readonly forcedShape?: Shape,
  ) {}

  /** Writes `cells`, and for CSV `solutions`, which hold the slice's grids. */
  async writeSlice(slice: Slice, cells: Uint8Array, solutions?: Uint8Array): Promise<void> {
    const { batch, start, end } = slice;
    const length = batch.shape.size ** 2;
    let from = 0;
    const writeUpTo = (to: number): Promise<void> =>
      this.write(batch.shape, cells.subarray(from, to), solutions?.subarray(from, to));

    for (let index = start; index < end; index++) {
      if (!(batch.flags[index] & GridFlag.malformed)) continue;
      this.lose(slice.file, `the text of the malformed grid at line ${batch.lineOf(index) + 1}`);
      const isCutOff = batch.flags[index] & GridFlag.cutOff;
      const shape = this.forcedShape ?? batch.shape;
      if (!isCutOff && shape.size === batch.shape.size) continue;
      await writeUpTo((index - start) * length);
      from = (index - start + 1) * length;
      if (!isCutOff) await this.write(shape, new Uint8Array(shape.size ** 2));
    }
    await writeUpTo(cells.length);
  }

  async write(shape: Shape, cells: Uint8Array, solutions?: Uint8Array): Promise<void> {
    if (cells.length === 0) return;
    this.written += cells.length;
    await this.output.write(this.writer.write(shape, cells, solutions));
  }

  /** Notes that only one grid is written for each record that holds a puzzle and its solution. */
  dropStatedSolutions(slice: Slice): void {
    const stated = slice.batch.statedSolutions;
    if (stated && partOf(slice, stated).some((digit) => digit !== 0)) {
      this.lose(slice.file, 'one of the two grids in each record');
    }
  }

  /** Call after each input. */
  endInput({ name }: Input, { hasStrayErrors, isRefused, unjudgedLine }: Summary): void {
    if (unjudgedLine !== null) this.lose(name, `everything from line ${unjudgedLine + 1} on`);
    if (hasStrayErrors || isRefused) this.lose(name, 'the text that could not be read');
  }

  /** Ends the output, and says whether it should replace the old file. */
  async finish({ messages }: Context): Promise<boolean> {
    if (this.loss !== null) {
      const advice = 'name another output with -o';
      const text = `left as it was, because replacing it would lose ${this.loss}; ${advice}`;
      messages.say('error', this.output.name, text);
      return false;
    }
    if (this.written === 0) return false;
    await this.output.write(this.writer.end());
    return true;
  }

  private lose(file: string, what: string): void {
    const { identity } = this.output;
    if (identity === null || this.loss !== null) return;
    if (this.inputs.some((input) => input.name === file && input.identity === identity)) {
      this.loss = what;
    }
  }
}
