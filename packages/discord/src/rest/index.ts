export { announce } from './announce.ts';
export { answerInteraction } from './answer-interaction.ts';
export { describeFault } from './faults.ts';
export { inviteLink } from './invite.ts';
export { registerCommand } from './register.ts';
export { createRest, type Rest } from './rest.ts';
