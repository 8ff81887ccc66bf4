import{a}from"./chunk-74KXZU7O.js";import"./chunk-ALEKWW7Q.js";export{a as QrCode};
