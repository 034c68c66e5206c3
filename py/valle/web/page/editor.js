// CodeMirror, set up for a beginner on any keyboard. Loaded when the first cell nears the screen.
import {
  acceptCompletion,
  autocompletion,
  completionStatus,
  currentCompletions,
  selectedCompletion,
  setSelectedCompletion,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { localCompletionSource, pythonLanguage } from "@codemirror/lang-python";
import {
  HighlightStyle,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
  syntaxTree,
} from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  ViewPlugin,
  highlightSpecialChars,
  keymap,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

// Keeps the cursor clear of the page's header, and of a phone's row of keys.
const CURSOR_MARGIN = 64;
const LONG_TEXT = 10_000;

// The same classes as the build gives to the code that it prints.
const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "v-keyword" },
  { tag: tags.string, class: "v-string" },
  { tag: tags.number, class: "v-number" },
  { tag: tags.comment, class: "v-comment" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    class: "v-definition",
  },
]);

/** Gives each line its number and its indentation, so that a wrapped line hangs under itself. */
const lineLayout = ViewPlugin.define(
  (view) => ({
    decorations: layOutLines(view),
    update(update) {
      if (update.docChanged || update.viewportChanged) this.decorations = layOutLines(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

function layOutLines(view) {
  return Decoration.set(
    view.viewportLineBlocks.map(({ from }) => {
      const { number, text } = view.state.doc.lineAt(from);
      const attributes = { "data-line": number, style: `--indent:${text.search(/[^ ]|$/)}` };
      return Decoration.line({ attributes }).range(from);
    }),
  );
}

const markLine = StateEffect.define();
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, transaction) {
    const effect = transaction.effects.find((each) => each.is(markLine));
    if (!effect) return transaction.docChanged ? Decoration.none : marks;
    if (!effect.value || effect.value > transaction.newDoc.lines) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: "v-faulty" }).range(transaction.newDoc.line(effect.value).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

function liveCompletions(complete) {
  return async (context) => {
    const word = context.matchBefore(/[\p{L}\p{N}_]*/u);
    const before = context.state.sliceDoc(context.state.doc.lineAt(context.pos).from, word.from);
    const inText = /String|Comment|Number/.test(
      syntaxTree(context.state).resolveInner(context.pos, -1).name,
    );
    if (inText || !(context.explicit || word.text || before.endsWith("."))) return null;
    const options = JSON.parse(
      await new Promise((resolve) => complete(before + word.text, resolve)),
    );
    const own = localCompletionSource(context)?.options ?? [];
    const known = new Set(options.map(({ label }) => label));
    return {
      from: word.from,
      options: [...options, ...own.filter(({ label }) => !known.has(label))],
    };
  };
}

function acceptOrIndent(view) {
  if (completionStatus(view.state) !== "active" || !currentCompletions(view.state).length)
    return indentMore(view);
  if (!selectedCompletion(view.state)) view.dispatch({ effects: setSelectedCompletion(0) });
  return acceptCompletion(view);
}

// AltGr arrives as Alt, and Spanish keyboards need it for [ ] { } # @ and the backslash.
const typesWithAltGr = ({ key, mac }) => /Alt-.$/.test(`${key}`) || /Alt-.$/.test(`${mac}`);

const fromPage = Annotation.define();

// CodeMirror takes Tab back at the next other key.
const letTabLeave = (view) => view.setTabFocusMode(Infinity);
const leaveAfterEscape = ({ key }, view) => key === "Escape" && letTabLeave(view);

/** Tab passes through an editor until the reader works in it, and again after Escape. */
const noTabTrap = EditorView.domEventObservers({
  pointerdown: (_, view) => view.setTabFocusMode(0),
  // CodeMirror allows two seconds after Escape, and none if it closed the completions.
  keydown: leaveAfterEscape,
  keyup: leaveAfterEscape,
  // An editor stays the active element while the reader is in another window.
  blur: (_, view) => document.activeElement !== view.contentDOM && letTabLeave(view),
});

/** A long text scrolls in its box, which keeps the buttons near, and one too long is refused. */
const longTexts = (longest, onTooLong) => [
  EditorView.editorAttributes.compute(["doc"], ({ doc }) =>
    doc.length > LONG_TEXT ? { style: "max-height: 70vh" } : {},
  ),
  EditorState.transactionFilter.of((transaction) => {
    const allowed = Math.max(longest, transaction.startState.doc.length);
    if (transaction.newDoc.length <= allowed) return transaction;
    onTooLong();
    return [];
  }),
  EditorView.domEventHandlers({
    // A phone's keyboard pastes by typing, and the browser takes minutes over thousands of lines.
    beforeinput({ inputType, data, cancelable }, view) {
      if (inputType !== "insertText" || !cancelable || !(data?.length > LONG_TEXT)) return false;
      view.dispatch(view.state.replaceSelection(data), { userEvent: "input.paste" });
      return true;
    },
  }),
];

export function mountEditor(parent, options) {
  const { source, longest, label, help, phrases, onChange, onTooLong, onRun, complete } = options;
  const view = new EditorView({
    doc: source,
    extensions: [
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(highlighting),
      highlightSpecialChars({ addSpecialChars: /[\u00a0\u202f]/ }),
      // With nothing selected, Enter always starts a new line.
      autocompletion({ override: [liveCompletions(complete)], selectOnOpen: false, icons: false }),
      EditorView.lineWrapping,
      lineLayout,
      faultyLine,
      EditorState.phrases.of(phrases),
      EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": "v-editor-help" }),
      EditorView.editorAttributes.of({ "data-help": help }),
      EditorView.cursorScrollMargin.of({ x: 5, y: CURSOR_MARGIN }),
      noTabTrap,
      longTexts(longest, onTooLong),
      keymap.of([
        ...["Shift-Enter", "Mod-Enter"].map((key) => ({ key, run: () => (onRun(), true) })),
        { key: "Tab", run: acceptOrIndent, shift: indentLess },
        ...defaultKeymap.filter((binding) => !typesWithAltGr(binding)),
        ...historyKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromPage)))
          onChange(state.doc.toString());
      }),
    ],
  });
  letTabLeave(view);
  parent.replaceChildren(view.dom);
  const commands = { indent: indentMore, dedent: indentLess, undo };
  return {
    replace(text, undoable) {
      const annotations = [
        fromPage.of(true),
        undoable ? isolateHistory.of("full") : Transaction.userEvent.of("input.type"),
      ];
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations });
    },
    mark: (line) => view.dispatch({ effects: markLine.of(line) }),
    press: (key) =>
      commands[key] ? commands[key](view) : view.dispatch(view.state.replaceSelection(key)),
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
