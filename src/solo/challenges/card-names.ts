// Short names for the cards that scenarios lay out.

export const COAL = 'coal-plant';
export const GAS = 'gas-plant';
export const NUCLEAR = 'nuclear-plant';
export const SOLAR = 'solar-plant';
export const WIND = 'wind-plant';
export const HYDRO = 'hydro-plant';
export const GAS_FUEL = 'gas-fuel';
export const URANIUM = 'nuclear-fuel';
