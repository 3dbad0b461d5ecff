import type chatTexts from "../../texts/en/chat";

export type Texts = typeof chatTexts;
