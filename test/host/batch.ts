/** One `context.sync()`, in the undocumented form that office.js 1.1.110 sends to Excel for Windows. */
import { NotModelled, Refusal } from "./errors";
import type { TestExcel } from "./excel";
import { services, workbookApi } from "./workbook-api";

const ACTION = { instantiate: 1, query: 2, call: 3, set: 4, trace: 5 };
const PATH = { workbook: 1, service: 2, method: 3, property: 4, indexer: 5, reference: 6 };

/** Excel on the web refuses larger requests and responses. */
export const PAYLOAD_LIMIT = 5_000_000;

/** A failure to inject: the batch stops with this code once that share of its commands has run. */
export interface Fault {
  readonly code: string;
  readonly share: number;
}

const pascal = (name: string) => name[0].toUpperCase() + name.slice(1);

function known(target, name: string) {
  if (target === null) throw new Refusal("InvalidObjectPath", `${name} of a null object`);
  if (!(name in target)) throw new NotModelled(`the member ${name}`);
  return target;
}

function query(target, paths: string[]) {
  if (target === null) return null;
  if (paths.length === 0) throw new NotModelled("load() without a list of properties");
  if ("Items" in target) {
    const ofItems = paths.map((path) => path.replace(/^items\//, ""));
    return { _Items: target.Items.map((item) => query(item, ofItems)) };
  }
  const result = "Id" in target ? { Id: target.Id } : {};
  for (const head of new Set(paths.map((path) => path.split("/")[0]))) {
    const deeper = paths
      .filter((path) => path.startsWith(`${head}/`))
      .map((path) => path.slice(head.length + 1));
    const value = known(target, pascal(head))[pascal(head)];
    if (value === undefined) throw new NotModelled(`reading ${head}`);
    result[pascal(head)] = deeper.length > 0 ? query(value, deeper) : value;
  }
  return result;
}

const failure = (code: string, message: string, index = 0, results = [], traces = []) =>
  JSON.stringify({
    Error: { Code: code, Message: message, Location: "", ActionIndex: index },
    ProcessedResults: { Results: results },
    TraceIds: traces,
  });

/** Commands before a failing one stay applied: Excel promises no rollback. */
export function runBatch(excel: TestExcel, body: string, fault?: Fault): string {
  if (Buffer.byteLength(body) > PAYLOAD_LIMIT) return failure("RequestPayloadSizeLimitExceeded", "Over 5 MB");
  const { Actions: actions, ObjectPaths: paths } = JSON.parse(body);
  const resolved = new Map();
  const referenceIds = new Map();

  function argumentsOf({ Arguments: values = [], ReferencedObjectPathIds: ids = [] } = {}) {
    return values.map((value, at) => (typeof ids[at] === "number" && ids[at] > 0 ? resolve(ids[at]) : value));
  }

  function resolve(id: number) {
    if (!resolved.has(id)) resolved.set(id, follow(paths[id]));
    return resolved.get(id);
  }

  function follow({ ObjectPathType: type, Name: name, ParentObjectPathId: parent, ArgumentInfo: info }) {
    switch (type) {
      case PATH.workbook:
        return workbookApi(excel);
      case PATH.service:
        return known(services(excel), name)[name];
      case PATH.method:
        return known(resolve(parent), name)[name](...argumentsOf(info));
      case PATH.property:
        return known(resolve(parent), name)[name];
      case PATH.indexer:
        return known(resolve(parent), "GetItem").GetItem(...argumentsOf(info));
      case PATH.reference:
        if (!excel.references.has(name)) throw new Refusal("InvalidObjectPath", "a released object");
        return excel.references.get(name);
      default:
        throw new NotModelled(`object paths of type ${type}`);
    }
  }

  function call(target, name: string, args) {
    if (name === "_RemoveReference") return void excel.references.delete(args[0]);
    if (name !== "_KeepReference") return known(target, name)[name](...args);
    if (target === null) return undefined;
    referenceIds.set(target, `${excel.roundTrips}.${referenceIds.size}`);
    excel.references.set(referenceIds.get(target), target);
  }

  function perform({
    ActionType: type,
    Name: name,
    ObjectPathId: id,
    ArgumentInfo: info,
    QueryInfo: wanted,
  }) {
    switch (type) {
      case ACTION.instantiate:
        return resolve(id) && { Id: resolve(id).Id };
      case ACTION.query:
        return query(resolve(id), wanted.Select ?? []);
      case ACTION.call:
        return call(resolve(id), name, argumentsOf(info));
      case ACTION.set:
        return void (known(resolve(id), name)[name] = argumentsOf(info)[0]);
      case ACTION.trace:
        return null;
      default:
        throw new NotModelled(`actions of type ${type}`);
    }
  }

  const results = [];
  const traces = [];
  const failAt = fault ? Math.min(Math.floor(fault.share * actions.length), actions.length - 1) : -1;
  for (const [index, action] of actions.entries()) {
    try {
      if (index === failAt) throw new Refusal(fault.code, "injected by the test");
      const value = perform(action);
      if (action.ActionType === ACTION.trace) traces.push(action.Id);
      if (value !== undefined) results.push({ ActionId: action.Id, Value: value, of: action.ObjectPathId });
    } catch (error) {
      if (!(error instanceof Refusal)) excel.gaps.push(error);
      return failure(error.code ?? "NotImplemented", error.message, index, results, traces);
    }
  }

  const response = JSON.stringify({
    Results: results.map(({ ActionId, Value, of }) => {
      const _ReferenceId = referenceIds.get(resolved.get(of));
      return { ActionId, Value: _ReferenceId ? { ...Value, _ReferenceId } : Value };
    }),
    TraceIds: traces,
  });
  return Buffer.byteLength(response) > PAYLOAD_LIMIT
    ? failure("ResponsePayloadSizeLimitExceeded", "Over 5 MB")
    : response;
}
