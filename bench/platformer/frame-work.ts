export async function frameWork() {}
