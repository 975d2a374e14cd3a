// What publish/theme/head-first.html gives a page that holds a tool.
interface StartedPython {
  worker: Worker;
  /** The events that came before anything was listening. */
  heard: Event[];
}
declare function startPython(): StartedPython;
declare var earlyPython: StartedPython | undefined;
