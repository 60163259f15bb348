import { digitBit, listWords } from '../../grid/index.js';
import { techniqueOf } from '../scale.js';
import type { Words } from '../words.js';
import type { Network } from './network.js';
import type { Fact, Pattern } from './trace.js';

/** Tells a proof link by link: one sentence for each digit that the supposition forces. */
export class Narrator {
  /** What the last sentence concluded. A consequence of it needs no reminder. */
  private latest: Fact | null = null;

  constructor(
    private readonly network: Network,
    private readonly words: Words,
  ) {}

  /** Such as `r1c1 is 5` or `r1c1 is not 5`. */
  claim({ candidate, isTrue }: Fact): string {
    const { cell, digit } = this.network.candidates[candidate];
    return `${this.words.cell(cell)} is ${isTrue ? '' : 'not '}${this.words.digit(digit)}`;
  }

  /** A false candidate's claim with its reason, unless that has just been said. */
  denial(fact: Fact): string {
    return this.claim(fact) + this.reminder(fact);
  }

  /** Tells the facts, of which the first is the supposition. Denials are told where they are used. */
  tell([supposition, ...facts]: readonly Fact[]): string {
    const sentences = [`Suppose ${this.claim(supposition)}.`];
    this.latest = supposition;
    for (const fact of facts) {
      if (typeof fact.through !== 'number') sentences.push(this.tellPattern(fact, fact.through));
      else if (fact.isTrue) sentences.push(this.tellForced(fact, fact.through));
      else continue;
      this.latest = fact;
    }
    return sentences.join(' ');
  }

  private reminder({ candidate, causes, through }: Fact): string {
    if (causes.length === 0) return ' (as supposed)';
    if (typeof through !== 'number') return ' (as shown)';
    const [cause] = causes;
    const { cell, digit } = this.network.candidates[cause.candidate];
    if (cell === this.network.candidates[candidate].cell) {
      return ` (it is ${this.words.digit(digit)})`;
    }
    return cause === this.latest ? '' : ` (${this.claim(cause)})`;
  }

  private tellForced(fact: Fact, choice: number): string {
    const { network, words } = this;
    const { cell, digit } = network.candidates[fact.candidate];
    const unit = network.board.unitOf(choice);
    const isOpening = fact.causes.length === 1 && fact.causes[0] === this.latest;
    const excluded = fact.causes.map((cause) => {
      const other = network.candidates[cause.candidate];
      return (unit < 0 ? words.digit(other.digit) : words.cell(other.cell)) + this.reminder(cause);
    });
    const list = listWords(excluded, 'or');
    if (unit < 0) {
      const result = `it is ${words.digit(digit)}.`;
      return isOpening ? `Then ${result}` : `Then ${words.cell(cell)} is not ${list}, so ${result}`;
    }
    const result = `the ${words.digit(digit)} of ${words.unit(unit)} is in ${words.cell(cell)}.`;
    return isOpening
      ? `Then ${result}`
      : `Then ${words.digit(digit)} is not in ${list}, so ${result}`;
  }

  private tellPattern(fact: Fact, { technique, candidates }: Pattern): string {
    const denials = [...new Set(fact.causes)].map((cause) => this.denial(cause));
    const digits = candidates.reduce((set, { digit }) => set | digitBit(digit), 0);
    const cells = this.words.cells(candidates.map(({ cell }) => cell));
    return (
      `Then ${listWords(denials)}. That confines ${this.words.digits(digits)} to ${cells} ` +
      `(${techniqueOf(technique).name}), so ${this.claim(fact)}.`
    );
  }
}
