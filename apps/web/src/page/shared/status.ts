import { useEffect, useState } from "preact/hooks";
import type { Fault, Status } from "../../api.ts";
import { faultOf, get } from "./api.ts";

const POLL_MS = 400;

/** The server's status. It is polled while the server is still loading, or cannot be reached. */
export function useStatus() {
  const [state, setState] = useState<{ status?: Status; fault?: Fault }>({});
  const refresh = () =>
    get<Status>("status", {}).then(
      (status) => setState({ status }),
      (error) => setState(({ status }) => ({ status, fault: faultOf(error) })),
    );
  useEffect(() => {
    const { status, fault } = state;
    if (status && !fault && !isChanging(status)) return;
    const timer = setTimeout(refresh, status || fault ? POLL_MS : 0);
    return () => clearTimeout(timer);
  }, [state]);
  return state;
}

function isChanging({ ask, search }: Status): boolean {
  return search.state === "loading" || ask.state === "loading";
}
