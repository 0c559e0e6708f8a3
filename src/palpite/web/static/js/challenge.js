import "./copy.js";
import { keepLive } from "./live.js";

keepLive(3000);
