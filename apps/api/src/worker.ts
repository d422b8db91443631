import { app } from './app.ts';

export { Dealer } from './daily/dealer.ts';
export { Referee } from './match/referee.ts';
export { Eraser } from './player/eraser.ts';

export default app;
