import { ref, type Ref } from 'vue';

/** Whether the game on the table is a hole of a round, for the menu to name it so. */
export const holeInPlay: Ref<boolean> = ref(false);
