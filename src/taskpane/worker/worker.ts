import { expose } from "comlink";
import * as jobs from "./jobs";

expose(jobs);
