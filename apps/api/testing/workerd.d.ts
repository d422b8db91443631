declare module 'workerd:unsafe' {
  const unsafe: { deleteAllDurableObjects(): Promise<void> };
  export default unsafe;
}
