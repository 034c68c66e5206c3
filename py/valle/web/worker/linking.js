export function speedUpLinking() {}
