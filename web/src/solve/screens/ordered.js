// Why an answer can be trusted, where the order of presses matters.
/** @import { Answer } from "#wire" */
import { sentences, t } from "../../messages/t.js";
import { atLeast, furtherSearch } from "./explain.js";

/** @param {Answer} answer */
export function orderedReason(answer) {
  const { status, method } = answer;
  if (status === "impossible") return impossibility(method);
  if (status === "shortest") {
    return method === "search"
      ? t("A search of the positions ruled out every shorter sequence of allowed presses.")
      : t(
          "Each press is allowed in its turn, and counting shows that fewer cannot reach the goal.",
        );
  }
  return sentences(
    status === "unproven" && t("These presses work, but fewer might."),
    atLeast(answer),
    furtherSearch(answer),
  );
}

/** @param {Answer["method"]} method */
function impossibility(method) {
  if (method === "count") {
    return t(
      "Lit presses minus unlit presses is the same modulo 4 in every order of a solution. No solution of this board has the count that taking turns needs.",
    );
  }
  return method === "last-press"
    ? t("No allowed press can end at the goal, so none can be the last.")
    : t(
        "The search tried every sequence of allowed presses that could link this board to the goal.",
      );
}
