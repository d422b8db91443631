export type { Answer } from './answer.ts';
export type { Api, ApiClient, Caller } from './api.ts';
export { COMMAND } from './command.ts';
export { handleInteraction, type Interaction, type Services } from './handler/interaction.ts';
export { COLOURS, lines } from './message/message.ts';
export type { Board, Button, Message, Picture } from './message/message.ts';
