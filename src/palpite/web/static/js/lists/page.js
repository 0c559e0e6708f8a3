import { find, onSubmit } from "../lib/dom.js";
import { sendList } from "./input.js";

onSubmit(find("main form"), async (_fields, button) => {
  await sendList("/me/list");
  location.assign(`/${button?.getAttribute("value")}#own`);
});
