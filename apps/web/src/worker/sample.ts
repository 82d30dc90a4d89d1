import { notifyPool } from "@espalier/io/processes";
import { cachedDomain } from "@espalier/sample/cache";

export { cachedIndex as index } from "@espalier/sample/cache";

export const domain = () => cachedDomain(notifyPool);
