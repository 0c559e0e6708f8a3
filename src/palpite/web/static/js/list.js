import { find, onSubmit } from "./dom.js";
import { sendList } from "./list-input.js";

onSubmit(find("main form"), async (_fields, button) => {
  await sendList("/me/list");
  location.assign(`/${button?.getAttribute("value")}#own`);
});
