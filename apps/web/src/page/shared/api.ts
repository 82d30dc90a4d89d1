import { useLayoutEffect, useState } from "preact/hooks";
import type { Fault } from "../../api.ts";
import { addressOf, type Query } from "./address.tsx";

export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly fault: Fault,
  ) {
    super(fault.problem);
  }
}

const UNREACHABLE = { problem: "the server does not answer.", remedy: "Start espalier serve again, then retry." };

export const faultOf = (error: unknown): Fault => (error instanceof ApiError ? error.fault : UNREACHABLE);

async function send(address: string, init: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${address}`, init);
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new ApiError(response.status, error ?? { problem: `${response.statusText}.`, remedy: "Send less." });
}

export async function get<Result>(name: string, query: Query, signal?: AbortSignal): Promise<Result> {
  return (await send(addressOf(name, query), { signal })).json();
}

function sendJson(name: string, body: object, signal?: AbortSignal): Promise<Response> {
  const headers = { "Content-Type": "application/json" };
  return send(name, { method: "POST", headers, body: JSON.stringify(body), signal });
}

export async function post<Result>(name: string, body: object, signal?: AbortSignal): Promise<Result> {
  return (await sendJson(name, body, signal)).json();
}

export const postForFile = async (name: string, body: object) => (await sendJson(name, body)).blob();

export async function upload(name: string, query: Query, body: Blob | string): Promise<void> {
  await send(addressOf(name, query), { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body });
}

export function save(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(file);
  link.click();
  URL.revokeObjectURL(link.href);
}

export async function download(name: string, query: Query): Promise<void> {
  const response = await send(addressOf(name, query), {});
  save(await response.blob(), response.headers.get("Content-Disposition")?.split('"')[1] ?? name);
}

export interface Resource<Value> {
  /** The loaded value. While a new one loads, this is still the previous value. */
  readonly value?: Value;
  readonly fault?: Fault;
  readonly isLoading: boolean;
}

/** Calls `load` whenever `key` changes, and aborts any earlier call. A falsy key loads nothing. */
export function useResource<Value>(key: unknown, load: (signal: AbortSignal) => Promise<Value>): Resource<Value> {
  const [loaded, setLoaded] = useState<{ key?: unknown; value?: Value; fault?: Fault }>({});
  // Use a layout effect, since a plain effect would delay the request until the next frame.
  useLayoutEffect(() => {
    if (!key) return setLoaded({});
    const controller = new AbortController();
    load(controller.signal)
      .then(
        (value) => ({ value }),
        (error) => ({ fault: faultOf(error) }),
      )
      .then((outcome) => controller.signal.aborted || setLoaded({ key, ...outcome }));
    return () => controller.abort();
  }, [key]);
  if (!key) return { isLoading: false };
  return loaded.key === key ? { ...loaded, isLoading: false } : { value: loaded.value, isLoading: true };
}

/** Tracks an async user action: whether it is running, and its error. `run` does nothing while one is under way. */
export function useAction() {
  const [state, setState] = useState<{ isBusy: boolean; fault?: Fault }>({ isBusy: false });
  const run = (work: () => Promise<void>) => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    work().then(
      () => setState({ isBusy: false }),
      (error) => setState({ isBusy: false, fault: faultOf(error) }),
    );
  };
  return { ...state, run };
}
