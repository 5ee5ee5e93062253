// The Solve view in a tab, with everything but its DOM.
import { decode } from "../../web/src/model/codec.js";
import { litNames } from "../../web/src/model/position.js";
import { createStore } from "../../web/src/model/store.js";
import { actions } from "../../web/src/solve/actions/index.js";
import { Boards } from "../../web/src/solve/boards.js";
import { makeRequests } from "../../web/src/solve/requests.js";
import { screenOf } from "../../web/src/solve/screens/index.js";
import { entryOf } from "../../web/src/solve/state.js";
import { newStorage, recordsOf, textOf, Worker } from "./world.js";

export class Tab {
  constructor({ storage = newStorage(), link, place } = {}) {
    this.storage = storage;
    this.boards = new Boards(recordsOf(storage));
    const arrival = { place, returning: Boolean(place), linked: link && decode(link) };
    this.store = createStore(this.boards.open(arrival), actions);
    this.store.subscribe((state) => this.boards.save(state));
    this.act = this.store.act;
    this.worker = new Worker();
    makeRequests(this.store, this.worker.python);
  }

  reloaded() {
    return new Tab({ storage: this.storage, place: this.boards.place });
  }

  go({ link, place }) {
    const arrival = { place, returning: Boolean(place), linked: link && decode(link) };
    this.act.open(this.boards.open(arrival, this.store.state));
  }

  get screen() {
    return screenOf(this.store.state, "ready");
  }

  get entry() {
    return entryOf(this.store.state);
  }

  get lit() {
    return litNames(this.entry.position).join(" ");
  }

  /** The lights as drawn, which an editor may have replaced. */
  get drawn() {
    return this.screen.scene.lights.join("");
  }

  get rings() {
    return Object.keys(this.screen.scene.marks ?? {});
  }

  says(name) {
    return textOf(
      this.screen.panels.findLast(({ parts }) => parts?.[name] !== undefined).parts[name],
    );
  }

  tap(...names) {
    for (const name of names)
      this.act.tap(name, this.entry.position.layout.keys ? "light" : "cell");
  }

  key(name) {
    this.act.tap(name, "button");
  }

  async solve() {
    this.act.solve();
    await this.worker.settle();
    return this.says("headline");
  }

  async paste(text) {
    this.act.typeDraft(text);
    this.act.loadDraft();
    await this.worker.settle();
  }
}
