// A text area over a highlighted copy of its text, with completion.
import { h } from "./dom.js";

const KEYWORDS =
  `ALL ALTER ANALYZE AND AS ASC BETWEEN BY CASE CAST CREATE CROSS DESC DESCRIBE DISTINCT DROP ELSE END EXCEPT
  EXISTS EXPLAIN FALSE FILES FILTER FROM FULL GROUP HAVING IN INNER INSERT INTERSECT INTERVAL INTO IS JOIN LATERAL LEFT LIKE
  LIMIT NOT NULL OFFSET ON OR ORDER OUTER OVER PARTITION QUALIFY RIGHT SELECT SESSION SET SHOW TABLE TEMPORARY THEN TRUE
  UNION UNNEST USE USING VALUES VIEW WHEN WHERE WITH`.split(/\s+/);
const TOKEN =
  /(?<comment>--.*|\/\*[^]*?(?:\*\/|$))|(?<string>'[^']*'?)|(?<name>`[^`]*`?)|(?<numeral>\d[\d.]*)|[\p{L}\w$]+|[^]/gu;
const MAX_HIGHLIGHTED = 50_000;
const MAX_COMPLETIONS = 8;

export class Editor {
  #backdrop = h("pre", { "aria-hidden": "true" });
  #menu = h("ul", { class: "completions panel", role: "listbox", id: "completions", hidden: true });
  #input = h("textarea", { "aria-label": "SQL", "aria-controls": "completions", spellcheck: "false", autofocus: true });
  #names = new Set(KEYWORDS);
  #errorAt = -1;
  #choices = [];
  #chosen = 0;
  #runFrom = 0;
  element = h("div", { class: "editor panel" }, this.#backdrop, this.#input, this.#menu);

  constructor(onRun) {
    this.#input.addEventListener("input", (event) => {
      this.#errorAt = -1;
      this.#paint();
      this.#suggest(event.inputType === "insertText" ? 2 : Infinity);
    });
    this.#input.addEventListener("scroll", () => (this.#backdrop.scrollTop = this.#input.scrollTop));
    this.#input.addEventListener("blur", () => this.#offer([]));
    this.#input.addEventListener("keydown", (event) => this.#onKey(event, onRun) && event.preventDefault());
  }

  set text(text) {
    this.#input.value = text;
    this.#input.dispatchEvent(new InputEvent("input"));
  }

  /** The selection, or else everything. */
  takeStatement() {
    const { value, selectionStart, selectionEnd } = this.#input;
    this.#runFrom = selectionStart < selectionEnd ? selectionStart : 0;
    this.#errorAt = -1;
    this.#paint();
    this.#offer([]);
    return (value.slice(selectionStart, selectionEnd) || value).replace(/;\s*$/, "");
  }

  learn(names) {
    names.forEach((name) => this.#names.add(name));
  }

  insert(text, replacing = 0) {
    this.#input.setRangeText(text, this.#input.selectionStart - replacing, this.#input.selectionEnd, "end");
    this.#input.dispatchEvent(new InputEvent("input"));
    this.#input.focus();
  }

  /** Marks the place in the last statement that a message names. */
  markError(message) {
    const [, line, column] = /^(?!In view).*\(line (\d+), column (\d+)\)\n/.exec(message) ?? [];
    if (line) {
      const before = this.#input.value
        .slice(this.#runFrom)
        .split("\n")
        .slice(0, line - 1);
      this.#errorAt = before.reduce((offset, text) => offset + text.length + 1, this.#runFrom + Number(column) - 1);
      this.#paint();
    }
  }

  #paint() {
    const text = this.#input.value;
    const pieces = [...text.slice(0, MAX_HIGHLIGHTED).matchAll(TOKEN)].map(({ 0: token, index, groups }) => {
      const kind =
        Object.keys(groups).find((name) => groups[name]) ?? (KEYWORDS.includes(token.toUpperCase()) && "keyword");
      const isWrong = index <= this.#errorAt && this.#errorAt < index + token.length;
      return kind || isWrong ? h(isWrong ? "mark" : "span", { class: kind }, token) : token;
    });
    const end = this.#errorAt >= text.length && h("mark", {}, " ");
    this.#backdrop.replaceChildren(h("span", {}, pieces, text.slice(MAX_HIGHLIGHTED), end, "\n"));
  }

  #typedWord() {
    const caret = this.#input.selectionStart;
    return /[\p{L}\w]*$/u.exec(this.#input.value.slice(Math.max(0, caret - 100), caret))[0];
  }

  #suggest(leastLetters) {
    const typed = this.#typedWord().toLowerCase();
    const fits = (name) => name.toLowerCase().startsWith(typed) && name.length > typed.length;
    this.#offer(typed.length < leastLetters ? [] : [...this.#names].filter(fits).slice(0, MAX_COMPLETIONS));
  }

  #offer(choices, chosen = 0) {
    [this.#choices, this.#chosen] = [choices, chosen];
    const onmousedown = (event) => {
      event.preventDefault();
      this.insert(event.target.textContent, this.#typedWord().length);
    };
    const item = (name, i) => h("li", { role: "option", "aria-selected": String(i === chosen), onmousedown }, name);
    this.#menu.replaceChildren(...choices.map(item));
    this.#menu.hidden = choices.length === 0;
    if (choices.length > 0) {
      const { left, bottom } = this.#placeOf(this.#input.selectionStart - this.#typedWord().length);
      Object.assign(this.#menu.style, { left: `${left - 12}px`, top: `${bottom + 4}px` });
    }
  }

  #placeOf(offset) {
    const texts = document.createTreeWalker(this.#backdrop, NodeFilter.SHOW_TEXT);
    while (offset >= texts.nextNode().length) offset -= texts.currentNode.length;
    const range = new Range();
    range.setStart(texts.currentNode, offset);
    range.setEnd(texts.currentNode, offset + 1);
    return range.getBoundingClientRect();
  }

  /** Returns whether the key was used. Tab moves on as usual unless there is something to complete. */
  #onKey({ key, ctrlKey, metaKey }, onRun) {
    const count = this.#choices.length;
    if (key === "Enter" && (ctrlKey || metaKey)) onRun();
    else if (key === " " && ctrlKey) this.#suggest(0);
    else if (count === 0) return false;
    else if (key === "Tab") this.insert(this.#choices[this.#chosen], this.#typedWord().length);
    else if (key === "ArrowDown") this.#offer(this.#choices, (this.#chosen + 1) % count);
    else if (key === "ArrowUp") this.#offer(this.#choices, (this.#chosen + count - 1) % count);
    else if (key === "Escape") this.#offer([]);
    else return false;
    return true;
  }
}
