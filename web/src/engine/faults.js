/** @import { Fault } from "./protocol.js" */
import { t } from "../messages/t.js";

/** @param {Fault} fault */
export function describe(fault) {
  switch (fault.cause) {
    case "unreachable":
      return t("{file} could not be downloaded. Check the connection.", fault);
    case "damaged":
      return t("The download of {file} was cut off or damaged.", fault);
    case "status":
      return t("The site answered {status} for {file}.", fault);
    case "unrunnable":
      return t("This browser could not run it ({detail}).", fault);
    case "crash":
      return t("It crashed ({detail}).", fault);
    case "no-wasm":
      return t("This browser has no WebAssembly, or it is turned off.");
    case "no-worker":
      return t("This browser would not start a background worker.");
    case "script":
      return t("Its script could not be downloaded.");
    case "stalled":
      return t("The download stalled.");
    case "silent":
      return t("It stopped responding.");
  }
}
