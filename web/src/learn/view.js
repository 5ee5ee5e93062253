// The Learn view: the list of lessons, and the frame around one lesson.
/** @import { GridPuzzle, View } from "#types" */
/** @import { Lesson } from "./catalogue.js" */
import { addRuleFields } from "../board/rule-fields.js";
import { thumbnail } from "../board/thumbnail.js";
import { element, fill, onChanges, part, setFields, show, write } from "../dom.js";
import { EffectQueue } from "../engine/effects.js";
import { attempt } from "../model/check.js";
import { fragmentOf } from "../model/link.js";
import { shapeOf } from "../model/puzzle.js";
import { goalName, summary } from "../model/words.js";
import { awaitContent, embedded, follow, setAddress } from "../shell/embed.js";
import { warn, warnOfLink } from "../shell/notices.js";
import { addSteppers } from "../shell/stepper.js";
import { LESSONS } from "./catalogue.js";
import { CLASSIC, Lab } from "./lab.js";
import { LARGEST_SIDE, settingsIn, solvedBoard } from "./settings.js";
import markup from "./view.html";

/** @param {HTMLElement} host @returns {View} */
export const mount = (host) => new Learn(host);

class Learn {
  /** @type {Lesson | undefined} */
  #lesson;
  /** @type {Record<string, string>} */
  #settings = {};
  /** @type {GridPuzzle} */
  #solved = CLASSIC;
  /** @type {Lab | undefined} */
  #lab;
  #queue = new EffectQueue(() => this.#solved, {
    onChange() {},
    onError: ({ message }) => warn(message),
  });
  #openings = 0;
  #host;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = fill(host, markup);
    const form = part(host, "settings");
    addRuleFields(form);
    addSteppers(form, { rows: LARGEST_SIDE, columns: LARGEST_SIDE });
    onChanges(form, {
      rows: (rows) => this.#change({ size: `${rows}x${shapeOf(this.#solved).columns}` }),
      columns: (columns) => this.#change({ size: `${shapeOf(this.#solved).rows}x${columns}` }),
      rule: (rule) => this.#change({ rule }),
      wrap: (wrap) => this.#change({ wrap: wrap === "true" ? "1" : "0" }),
      goal: (goal) => this.#change({ goal }),
    });
  }

  /** @param {URLSearchParams} fields */
  open(fields) {
    const id = fields.get("lesson");
    const wasReading = this.#openings > 0;
    this.#lesson = LESSONS.find((lesson) => lesson.id === id);
    if (id !== null && !this.#lesson)
      warnOfLink("There is no such lesson. These are the ten there are.");
    this.#settings = attempt(() => settingsIn(fields), warnOfLink) ?? {};
    this.#draw();
    if (this.#lesson && wasReading && !embedded)
      part(this.#host, "question").focus({ preventScroll: true });
  }

  close() {
    this.#openings++;
    this.#queue.clear();
    this.#lab?.close();
  }

  link() {
    return this.#fields(this.#lesson);
  }

  /** @param {Lesson | undefined} lesson @returns {Record<string, string>} */
  #fields(lesson) {
    return { view: "learn", ...(lesson && { lesson: lesson.id }), ...this.#settings };
  }

  /** @param {Record<string, string>} settings */
  #change(settings) {
    Object.assign(this.#settings, settings);
    setAddress(this.link());
    this.#draw();
  }

  #draw() {
    const [host, lesson] = [this.#host, this.#lesson];
    this.close();
    show(host, { contents: !lesson, lesson });
    if (!lesson)
      return part(host, "lessons").replaceChildren(...LESSONS.map((each) => this.#card(each)));
    const index = LESSONS.indexOf(lesson);
    this.#solved = solvedBoard(this.#settings, lesson.side ?? 5);
    const { rows, columns } = shapeOf(this.#solved);
    const { rule, wrap, goal } = this.#solved;
    setFields(part(host, "settings"), {
      rows,
      columns,
      rule,
      wrap,
      goal: String(goal),
    });
    write(host, {
      topic: `${index + 1}. ${lesson.topic}`,
      question: lesson.question,
      summary: `${summary(this.#solved)} · ${goalName(this.#solved)}`,
      next: LESSONS[index + 1] ? `Next: ${LESSONS[index + 1].topic}` : "All lessons",
    });
    document.title = `${lesson.topic} · Lights Out`;
    const links = { contents: undefined, previous: LESSONS[index - 1], next: LESSONS[index + 1] };
    for (const [name, target] of Object.entries(links))
      part(host, name).setAttribute("href", fragmentOf(this.#fields(target)));
    part(host, "previous").hidden = index === 0;
    this.#run(lesson);
  }

  /**
   * The prose shows at once. The board follows when Python has sent its effects.
   * @param {Lesson} lesson
   */
  async #run(lesson) {
    const [opening, body] = [this.#openings, part(this.#host, "body")];
    const module = await awaitContent(lesson.load());
    if (opening !== this.#openings) return;
    const root = fill(element("div", { class: "prose" }), module?.markup ?? "");
    body.replaceChildren(root);
    if (!module)
      return warn("This lesson could not be downloaded. Check the connection, then reload.");
    const go = (/** @type {Record<string, string>} */ fields) =>
      follow(fragmentOf({ ...this.link(), ...fields }));
    const { rule, wrap, goal } = this.#solved;
    show(root, { "not-classic": rule !== "plus" || wrap || goal !== "off" });
    const trial = root.querySelector(".card");
    trial?.setAttribute("inert", "");
    this.#queue.run((effects) => {
      trial?.removeAttribute("inert");
      this.#lab = new Lab(root, this.#solved, effects, go);
      module.run(this.#lab);
    });
  }

  /** @param {Lesson} lesson */
  #card(lesson) {
    const words = element(
      "span",
      {},
      element("small", {}, `${LESSONS.indexOf(lesson) + 1}. ${lesson.topic}`),
      " ",
      lesson.question,
    );
    const href = fragmentOf(this.#fields(lesson));
    return element(
      "li",
      {},
      element(
        "a",
        { class: "button", href },
        thumbnail(CLASSIC, { presses: lesson.picture }),
        words,
      ),
    );
  }
}
