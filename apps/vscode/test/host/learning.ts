import assert from 'node:assert/strict';
import {
  AMBIGUOUS,
  assertLenses,
  assertSays,
  EASY,
  hoverAt,
  MISTYPED,
  open,
  openedBeside,
  replace,
  run,
  SOLUTION,
  STUCK,
  type Tests,
} from './support.js';

export const learningTests: Tests = {
  async 'Hint points, then explains, then fills in the digit'() {
    const { document } = await open(EASY);
    await assertSays('hint', /^Hidden single: look at the highlighted cells\.$/i);
    await assertSays('hint', /8 .*r2c1/);
    await assertLenses(document, [
      'Solve',
      'Hint: Fill In r2c1',
      'Preview',
      '9×9 · 26 givens · unique · easy',
    ]);
    assert.equal(document.getText(), EASY);
    assert.equal(await run('hint'), 'Filled in r2c1.');
    assert.equal(document.getText(), `${EASY.slice(0, 9)}8${EASY.slice(10)}`);
  },

  async 'Hint gets past steps that only remove candidates'() {
    const { document } = await open(STUCK);
    for (const message of [
      /^X-wing.*look/i,
      /cannot be 9/,
      /step 2 of 2.*look/,
      /r4c5/,
      /^Filled in r4c5/,
    ]) {
      await assertSays('hint', message);
    }
    assert.equal(document.getText()[31], '9');
  },

  async 'Hint can be read again on its cells, in a file of any language'() {
    const { document } = await open(EASY, 'hinted.txt');
    assert.equal(await hoverAt(document, 0, 9), '');
    await run('hint');
    await run('hint');
    assert.match(await hoverAt(document, 0, 9), /can be .*\nHidden single: .*8 .*r2c1/i);
    assert.equal(await hoverAt(document, 0, 80), '');
  },

  async 'Hint starts again when its grid is edited'() {
    const editor = await open(EASY);
    await run('hint');
    await run('hint');
    await replace(editor, [0, 1, 1], '3');
    await assertSays('hint', /look at/);
  },

  async 'Hint and Explain Solution need a puzzle with one solution'() {
    for (const [text, reason] of [
      [AMBIGUOUS, /several solutions/],
      [MISTYPED, /no solution/],
      [SOLUTION, /already solved/],
    ] as const) {
      await open(text);
      await assertSays('hint', reason);
      await assertSays('explainSolution', reason);
    }
  },

  async 'Explain Solution opens all the steps'() {
    const { document } = await open(EASY);
    await run('explainSolution');
    const steps = (await openedBeside(document)).getText();
    assert.match(steps, /This puzzle is easy/);
    assert.equal(steps.match(/^\d+\. /gm)?.length, 81 - 26);
  },
};
