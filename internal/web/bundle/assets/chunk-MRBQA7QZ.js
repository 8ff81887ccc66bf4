import{r as a}from"./chunk-ALEKWW7Q.js";var m=({team:e})=>a("span",{class:`team-mark ${e}`,"aria-hidden":"true"});export{m as a};
