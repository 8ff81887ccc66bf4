import{i as n}from"./chunk-ALEKWW7Q.js";function s(e){return e?.wins?`First to ${n(e.wins,"win")}`:e?.games?n(e.games,"game"):"Endless score"}var t=e=>e?.games?"points":"wins";export{s as a,t as b};
