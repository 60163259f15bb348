import { blankCells, cellAt, ghostEdits, shadedSpans, unitSpans } from '@sudoku-kit/core/document';
import type { GridEntry, TextEdit } from '@sudoku-kit/core/text';
import * as vscode from 'vscode';
import { Delay } from '../services/delay.js';
import { gridsInView, gridsOf, isRead, LANGUAGE, positionOf, rangeOf } from '../services/grids.js';
import type { Services } from '../services/index.js';
import type { Overlay } from '../services/overlays.js';

const colour = (id: string): vscode.ThemeColor => new vscode.ThemeColor(id);

/** Nothing is told by colour alone: digits differ in weight and slant, and cells have outlines. */
const STYLES = {
  box: { backgroundColor: colour('sudoku.boxBackground') },
  unit: { backgroundColor: colour('sudoku.unitBackground') },
  blank: { opacity: '0.6' },
  given: { fontWeight: 'bold' },
  filled: { color: colour('sudoku.filledDigitForeground'), fontStyle: 'italic' },
  ghost: { color: 'transparent' },
  evidence: {
    backgroundColor: colour('sudoku.hintBackground'),
    outline: '1px dashed',
    outlineColor: colour('contrastActiveBorder'),
    borderRadius: '2px',
  },
  target: { outline: '2px solid', outlineColor: colour('sudoku.hintBorder'), borderRadius: '2px' },
} satisfies Record<string, vscode.DecorationRenderOptions>;

type Style = keyof typeof STYLES;
type Drawing = Record<Style, vscode.DecorationOptions[]>;

const STYLE_NAMES = Object.keys(STYLES) as Style[];

/** Milliseconds to the next redraw: at once for a move, later where the text must be read again. */
const AFTER_MOVE = 10;
const AFTER_EDIT = 80;

/** The digit is drawn before the hidden blank, and a negative margin lays it over the blank. */
function ghostOf({ span, text }: TextEdit): vscode.DecorationOptions {
  const before = {
    contentText: text.replaceAll(' ', '\u00a0'),
    color: colour('sudoku.previewDigitForeground'),
    fontStyle: 'italic',
    margin: `0 -${span.length}ch 0 0`,
  };
  return { range: rangeOf(span), renderOptions: { before } };
}

function drawCells(
  drawing: Drawing,
  entry: GridEntry,
  overlay: Overlay | null,
  filled: ReadonlySet<number>,
): void {
  const add = (style: Style, cells: Iterable<number>): void => {
    for (const cell of cells) drawing[style].push({ range: rangeOf(entry.spans[cell]) });
  };
  const blanks = new Set(blankCells(entry));
  add('filled', filled);
  add(
    'given',
    [...entry.spans.keys()].filter((cell) => !blanks.has(cell) && !filled.has(cell)),
  );
  if (overlay?.kind === 'preview')
    drawing.ghost.push(...ghostEdits(entry, overlay.solution).map(ghostOf));
  else add('blank', blanks);
  if (overlay?.kind !== 'hint') return;
  add('evidence', overlay.stages[overlay.stage].evidence);
  add('target', overlay.stages[overlay.stage].targets);
}

function drawingOf({ overlays }: Services, editor: vscode.TextEditor): Drawing {
  const drawing = Object.fromEntries(STYLE_NAMES.map((name) => [name, [] as unknown])) as Drawing;
  const { document } = editor;
  const isSudoku = document.languageId === LANGUAGE;
  const fills = overlays.fillsOf(document);
  if (!isSudoku && !fills && !overlays.current(document)) return drawing;

  const settings = vscode.workspace.getConfiguration('sudoku', document);
  const cursor = positionOf(editor.selection.active);
  for (const index of gridsInView(editor)) {
    const entry = gridsOf(document).entry(index);
    if (!entry.grid) continue;
    const overlay = overlays.on(document, index);
    const filled = fills?.filledCells(entry.grid) ?? new Set<number>();
    if (isSudoku || overlay || filled.size > 0) drawCells(drawing, entry, overlay, filled);
    if (!isSudoku) continue;
    if (settings.get('shadeBoxes')) {
      drawing.box.push(...shadedSpans(entry).map((span) => ({ range: rangeOf(span) })));
    }
    // The cursor's units would drown the cells that a hint points at.
    const cell =
      settings.get('highlightUnits') && overlay?.kind !== 'hint' ? cellAt(entry, cursor) : null;
    if (cell !== null)
      drawing.unit = unitSpans(entry, cell).map((span) => ({ range: rangeOf(span) }));
  }
  return drawing;
}

export function registerDecorations(services: Services): vscode.Disposable {
  const { window, workspace } = vscode;
  const rangeBehavior = vscode.DecorationRangeBehavior.ClosedClosed;
  const types = STYLE_NAMES.map((name) =>
    window.createTextEditorDecorationType({ ...STYLES[name], rangeBehavior }),
  );
  let couldDismiss = false;
  const redraw = new Delay(() => {
    for (const editor of window.visibleTextEditors) {
      const drawing = drawingOf(services, editor);
      STYLE_NAMES.forEach((name, place) => editor.setDecorations(types[place], drawing[name]));
    }
    const active = window.activeTextEditor?.document;
    const canDismiss = active !== undefined && services.overlays.current(active) !== null;
    if (canDismiss === couldDismiss) return;
    void vscode.commands.executeCommand(
      'setContext',
      'sudoku.canDismiss',
      (couldDismiss = canDismiss),
    );
  });
  const soon = (): void => redraw.request(AFTER_MOVE);
  const touch = (document: vscode.TextDocument): void =>
    redraw.request(isRead(document) ? AFTER_MOVE : AFTER_EDIT);
  soon();
  return vscode.Disposable.from(
    ...types,
    redraw,
    services.overlays.onDidChange(soon),
    workspace.onDidChangeConfiguration(soon),
    workspace.onDidOpenTextDocument(soon),
    window.onDidChangeVisibleTextEditors(soon),
    window.onDidChangeActiveTextEditor(soon),
    workspace.onDidChangeTextDocument(({ document }) => touch(document)),
    window.onDidChangeTextEditorSelection(({ textEditor }) => touch(textEditor.document)),
    window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => touch(textEditor.document)),
  );
}
