import{C as a}from"./chunk-3ZQ3HPVY.js";var m=({team:e})=>a("span",{class:`team-mark ${e}`,"aria-hidden":"true"});export{m as a};
