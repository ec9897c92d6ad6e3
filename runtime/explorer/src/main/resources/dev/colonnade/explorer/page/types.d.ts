/** The answers of the server, as docs/explorer-api.md gives them. */
declare namespace Api {
  type Kind = "whole" | "real" | "boolean" | "enum" | "entity" | "text" | "json";
  type Value = string | null;

  interface Field {
    name: string;
    type: string;
    kind: Kind;
    transient: boolean;
    nullable: boolean;
    constants?: string[];
  }

  interface Type {
    name: string;
    fields: Field[];
    sparse?: boolean;
  }

  interface Schema {
    world: string;
    components: Type[];
    resources: Type[];
    events: Type[];
  }

  interface FieldValue {
    name: string;
    value: Value;
    editable: boolean;
    entities: string[];
  }

  interface RecordValue {
    name: string;
    fields: FieldValue[];
  }

  interface Status {
    world: string;
    epoch: number;
    mode: "live" | "recording" | "saves";
    playing: boolean;
    past: boolean;
    editable: boolean;
    moment: number;
    first: number;
    last: number;
    tick: number;
    label: string | null;
    history: { on: boolean; decided: boolean; bytes: number; budget: number; snapshots: number; note: string | null };
    pauseWhen: string | null;
    notice: { text: string; entity: string | null } | null;
    warning: string | null;
  }

  interface Table {
    name: string;
    components: string[];
    rows: number;
    capacity: number;
    bytes: number;
    query: string;
  }

  interface EventRate {
    name: string;
    perTick: number | null;
    perSecond: number | null;
  }

  interface World {
    world: string;
    tick: number;
    elapsed: number;
    entities: number;
    bytes: number;
    tables: Table[];
    resources: RecordValue[];
    events: EventRate[];
  }

  interface Completion {
    from: number;
    to: number;
    items: { text: string; detail: string }[];
  }

  interface Row {
    id: string;
    table: string;
    values: (Value | false)[];
  }

  interface Entities {
    total: number;
    offset: number;
    columns: string[];
    rows: Row[];
  }

  interface Child {
    id: string;
    table: string;
    childCount: number;
  }

  interface LivingEntity {
    id: string;
    alive: true;
    table: string;
    components: RecordValue[];
    ancestors: string[];
    childCount: number;
    children: Child[];
  }

  interface Plot {
    total: number;
    ids: string[];
    x: number[];
    y: number[];
    colour?: (number | null)[] | null;
    categories?: string[] | null;
  }

  interface System {
    name: string;
    enabled: boolean;
    instance: boolean;
    source: "columns" | "events" | "entities" | "once";
    reads: string[];
    writes: string[];
    changes: string[];
    after: { system: string; cause: string }[];
    alone: boolean;
    flush: boolean;
    splits: boolean;
    loop: "unknown" | "called" | "inlined" | "vectorised";
    loopNote: string | null;
    rows: number | null;
    nanos: number | null;
  }

  interface Phase {
    name: string;
    systems: System[];
  }

  interface Hook {
    name: string;
    enabled: boolean;
  }

  interface Systems {
    phases: Phase[];
    hooks: Hook[];
  }

  interface Conflict {
    together: boolean;
    reasons: string[];
    path: string[];
  }

  type Actor = "system" | "landing" | "hooks" | "input";

  interface Change {
    moment: number;
    tick: number;
    by: string;
    kind: Actor;
    before: Value;
    after: Value;
  }

  interface Series {
    moments: number[];
    values: (number | null)[];
  }

  interface Search {
    state: "idle" | "running" | "done";
    progress: number;
    note: string | null;
    changes: Change[];
  }

  interface Watch {
    entity?: string | null;
    field?: string | null;
    numeric?: boolean;
    series?: Series;
    search?: Search;
  }

  interface Step {
    by: string;
    kind: Actor;
    phase: string | null;
    value: Value;
    changed: boolean;
    declares: boolean;
    queued: string[];
  }

  interface Trace {
    moment: number;
    tick: number;
    before: Value;
    steps: Step[];
    note: string | null;
  }

  interface Difference {
    entity: string | null;
    field: string;
    a: Value;
    b: Value;
  }

  interface Comparison {
    a: number;
    b: number;
    total: number;
    differences: Difference[];
    note: string | null;
  }

  interface Fault {
    error?: string;
    from?: number;
    to?: number;
    field?: string;
  }

  /** The answer to a GET, by its path under /api/. */
  interface Answers {
    status: Status;
    ping: object;
    schema: Schema;
    world: World;
    complete: Completion;
    entities: Entities;
    entity: LivingEntity | { id: string; alive: false };
    plot: Plot;
    systems: Systems;
    conflict: Conflict;
    watch: Watch;
    trace: Trace;
    compare: Comparison;
  }
}

/** A part of the page. While it is visible, `update` is called after each change of the status or the URL. */
interface View {
  node: HTMLElement;
  update(status: Api.Status): void;
}

interface Point {
  x: number;
  y: number;
}
