/** Two of the solver's values that differ by less are the same. */
export const TIE = 1e-9;
