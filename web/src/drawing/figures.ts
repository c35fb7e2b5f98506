export const percent = (share: number, places = 0) => `${(100 * share).toFixed(places)}%`;

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
