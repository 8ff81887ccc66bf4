var Y=Object.defineProperty;var o=(n,r)=>Y(n,"name",{value:r,configurable:!0});var L="/v1/players/me/push-subscription",Z=o(n=>btoa(String.fromCharCode(...new Uint8Array(n??[]))).replaceAll("+","-").
replaceAll("/","_").replaceAll("=",""),"base64url");async function ee({api:n},r){let{public_key:e}=await n.GET("/v1/push\
-key"),t=await r.getSubscription();t&&Z(t.options.applicationServerKey)!==e&&await t.unsubscribe();let{endpoint:i="",keys:s}=(await r.
subscribe({userVisibleOnly:!0,applicationServerKey:e})).toJSON();await n.PUT(L,{body:{endpoint:i,keys:{p256dh:s?.p256dh??
"",auth:s?.auth??""}}})}o(ee,"subscribeToAlerts");async function te({api:n,token:r},e){await(await e.getSubscription())?.
unsubscribe(),r&&await n.DELETE(L)}o(te,"unsubscribeFromAlerts");var m=class extends Error{constructor(e,t,i={}){super(t,i);this.code=e;this.status=i.status??0,this.errors=i.errors??[],
this.retryAfter=i.retryAfter??0}code;static{o(this,"ParlorError")}name="ParlorError";status;errors;retryAfter},T=o(n=>new m(
"unreachable","The server cannot be reached. Check your connection and try again.",{cause:n}),"unreachable"),re=o(n=>Math.
max(0,/^\d+$/.test(n)?+n:(Date.parse(n)-Date.now())/1e3)||0,"secondsIn");async function G(n){let{status:r,headers:e}=n,t=await n.
json().catch(()=>null),i={status:r,errors:t?.errors,retryAfter:re(e.get("Retry-After")??"")};return new m(t?.code??"unre\
achable",t?.detail??`The server could not answer (status ${r}). Try again.`,i)}o(G,"refusalIn");function R(n,r){new Promise(e=>e(n(r))).catch(console.error)}o(R,"tell");var P=class{constructor(r){this.topics=r}topics;static{
o(this,"Emitter")}listeners={};backlogs={};current={};on(r,e){if(!this.topics.includes(r))throw new TypeError(`The topic\
 must be one of ${this.topics.join(", ")}, not "${String(r)}".`);let t=this.listeners[r]??=new Set;t.add(e);let i=this.current[r];
i!==void 0&&R(e,i);for(let s of this.backlogs[r]?.splice(0)??[])R(e,s);return()=>{t.delete(e)}}announce(r,e){if(this.listeners[r])
return this.emit(r,e);let t=this.backlogs[r]??=[];t.push(e)>1e4&&t.shift()}set(r,e){let t=this.current[r];this.current[r]=
e,I(t)!==I(e)&&this.emit(r,e)}emit(r,e){for(let t of[...this.listeners[r]??[]])R(t,e)}},I=o(n=>JSON.stringify(n,(r,e)=>r===
"time_left_ms"?void 0:e),"gist");async function*N(n){let r=n.getReader(),e=new TextDecoder,t="";for(let i=await r.read();!i.done;i=await r.read()){let s=(t+
e.decode(i.value,{stream:!0})).split(`

`);t=s.pop()??"",yield s.flatMap(c=>{let a=c.split(`
`),p=o(d=>a.find(h=>h.startsWith(d))?.slice(d.length),"field"),l=p("data: ");return l?{name:p("event: ")??"message",data:JSON.
parse(l)}:[]})}}o(N,"framesOf");function y(n,r){return new Promise(e=>{let t=o(()=>{clearTimeout(i),r?.removeEventListener("abort",t),e()},"finish"),i=setTimeout(
t,r?.aborted?0:n);r?.addEventListener("abort",t)})}o(y,"pause");var k=o(n=>Math.min(200*2**n,2e3)*(1+Math.random()),"bac\
koff");var ie=3e5,b=class extends P{constructor(e,t){super([...t,"connection","error"]);this.link=e;this.status.connection="con\
necting",queueMicrotask(()=>{this.run()})}link;static{o(this,"Follower")}closing=new AbortController;attempt=new AbortController;failures=0;lastRefusal;waiters=new Set;get connection(){
return this.status.connection}async opened(){let e=setTimeout(()=>this.fail(this.lastRefusal??T()),this.link.timing.patience);
if(await this.until(()=>this.connection==="live"||this.connection==="polling"),clearTimeout(e),this.status.error)throw this.
status.error;return this}close(){this.closing.abort(),this.reconnect(),this.report("connection","closed")}get closed(){return this.
closing.signal.aborted}reconnect=o(()=>this.attempt.abort(),"reconnect");until(e){return new Promise(t=>{let i=o(()=>{!this.
closed&&!e()||(this.waiters.delete(i),t())},"waiter");this.waiters.add(i),i()})}wake(){for(let e of this.waiters)e()}caughtUp(e){
this.failures=0,this.closed||this.report("connection",e)}get status(){return this.current}report(e,t){this.set(e,t),this.
wake()}async run(){for(globalThis.addEventListener?.("offline",this.reconnect,{signal:this.closing.signal});!this.closed;){
let e={signal:(this.attempt=new AbortController).signal,retry:!1};try{await this.begin(e),await(this.polls()?this.keepPolling(
e):this.keepStreaming(e))}catch(t){this.reconnect(),this.closed||await this.recover(t)}}}async recover(e){let t=e instanceof
m?e:void 0;if(t&&t.code!=="unreachable"&&[400,401,403,404].includes(t.status))return this.fail(t);this.lastRefusal=t,this.
report("connection","reconnecting"),await y((t?.retryAfter??0)*1e3,this.closing.signal),this.attempt=new AbortController,
this.closed||await y(k(this.failures++),this.attempt.signal)}fail(e){this.report("error",e),this.close()}polls(){return performance.
now()<this.link.pollUntil}async keepStreaming(e){let{frame:t,silence:i}=this.link.timing,s=!1,c=!1,a=o(()=>setTimeout(()=>{
c=!0,this.reconnect()},s?i:t),"watch"),p=a();try{for await(let l of N(await this.open(e))){for(let d of l)e.signal.throwIfAborted(),
this.receive(d),this.whole()&&(s=!0,this.caughtUp("live"));clearTimeout(p),p=a()}throw new Error("The stream has ended.")}catch(l){
if(s||!c)throw l;this.link.pollUntil=performance.now()+ie}finally{clearTimeout(p)}}async keepPolling(e){let t=Math.min(25,
Math.ceil(this.link.timing.silence/1500));for(await this.poll(0,e).catch(i=>{throw!e.signal.aborted&&i.code==="unreachab\
le"&&(this.link.pollUntil=0),i});;){if(this.whole()&&this.caughtUp("polling"),!this.polls())return;await this.poll(this.
whole()?t:0,e)}}};var g=class extends b{constructor(e){super(e.link,["inbox"]);this.parlor=e}parlor;static{o(this,"LiveInbox")}owed=!0;get items(){
return this.current.inbox?.items??[]}begin(){this.owed=!0}open(e){return this.parlor.api.GET("/v1/players/me/stream",{parseAs:"\
stream",...e})}receive({name:e,data:t}){e==="inbox"&&(this.owed=!1,this.set("inbox",t))}async poll(e,t){let i={wait:e,version:this.
current.inbox?.version},s=await this.parlor.api.GET("/v1/players/me/inbox",{params:{query:i},...t});t.signal.throwIfAborted(),
this.receive({name:"inbox",data:s})}whole(){return!this.owed}};var se=["GET","POST","PUT","PATCH","DELETE"],U=o(n=>Object.fromEntries(se.map(r=>[r,n.send.bind(n,r)])),"apiOf");var ne={"POST /v1/advice/yahtzee":!0,"POST /v1/players":!0,"PATCH /v1/players/me":!0,"DELETE /v1/players/me":!0,"PUT /v1\
/players/me/login":!0,"POST /v1/tokens":!0,"DELETE /v1/tokens/current":!0},B=o(()=>Array.from(crypto.getRandomValues(new Uint8Array(
16)),n=>n.toString(16).padStart(2,"0")).join(""),"randomKey");function oe(n,r={}){return n==="POST /v1/tables/{id}/membe\
rs"?!r.bot&&!r.local_name:n==="POST /v1/tables/{id}/games"?r.seed===void 0:n==="POST /v1/seeks"||r.ready===!0}o(oe,"want\
sSeed");var q=o((n={})=>Object.entries(n).flatMap(([r,e])=>e===void 0?[]:[[r,String(e)]]),"given"),S=class{constructor(r,e){
this.options=e;if(this.url=String(r).replace(/\/+$/,""),!/^https?:\/\/./i.test(this.url))throw new TypeError(`Parlor nee\
ds an http or https address, not "${this.url}".`);if(e.player!==void 0&&!e.appKey)throw new TypeError("The option player\
 needs appKey.");if(/^\s|\s$/.test(e.player??""))throw new TypeError("The option player cannot start or end with a space\
.");this.timing={patience:3e4,answer:1e4,silence:35e3,frame:3e3,...e.timing}}options;static{o(this,"Link")}timing;pollUntil=0;url;async send(r,e,t={}){
let{params:i,signal:s,retry:c=!0}=t,a=`${r} ${e}`,p=r!=="GET"&&!(a in ne),l=new Headers([...this.credentials(a),...q(i?.
header)]),{body:d}=t;p&&!l.has("Idempotency-Key")&&(l.set("Idempotency-Key",B()),oe(a,d)&&(d={client_seed:B(),...d})),d&&
l.set("Content-Type","application/json");let h=this.address(e,i),O={method:r,headers:l,body:JSON.stringify(d)},{patience:f,
answer:D,silence:K}=this.timing,W=performance.now()+f;for(let A=0;;A++){s?.throwIfAborted();try{return await this.attempt(
h,O,t,p?D:K)}catch(C){s?.throwIfAborted();let{status:E,retryAfter:V}=C,z=E===0||E>500,Q=E===429||z&&(p||r==="GET"),_=V*1e3+
k(A),X=performance.now()+_>W&&(A>0||_>f);if(!c||!Q||X)throw C;await y(_,s)}}}address(r,{path:e,query:t}={}){let i=r.replace(
/{(\w+)}/g,(c,a)=>{if(!e?.[a])throw new TypeError(`${r} needs a value for ${a}.`);return encodeURIComponent(e[a])}),s=String(
new URLSearchParams(q(t)));return this.url+i+(s&&`?${s}`)}credentials(r){if(r==="POST /v1/players"||r==="POST /v1/tokens")
return[];let{token:e,appKey:t,player:i}=this.options,s=(typeof e=="function"?e():e)??t,c=i&&s===t&&!r.includes(" /v1/app\
/");return q({Authorization:s?`Bearer ${s}`:void 0,"Parlor-Player":c?String.fromCharCode(...new TextEncoder().encode(i)):
void 0})}async attempt(r,e,{parseAs:t,signal:i},s){let c=new AbortController,a=o(()=>c.abort(),"end"),p=setTimeout(a,s);
i?.addEventListener("abort",a);try{let l=await(this.options.fetch??fetch)(r,{...e,signal:c.signal});if(!l.ok)throw await G(
l);return t==="stream"?l.body:t!=="blob"?l.status===204?void 0:await l.json():(clearTimeout(p),await l.blob())}catch(l){
throw l instanceof m?l:T(l)}finally{clearTimeout(p),t!=="stream"&&i?.removeEventListener("abort",a)}}};var ae={roll:["POST","/v1/games/{id}/rolls"],freeze:["PUT","/v1/games/{id}/frozen-dice"],score:["POST","/v1/games/{id}/s\
cores"],take_back:["POST","/v1/games/{id}/takebacks"],vote:["PUT","/v1/games/{id}/vote"],play:["POST","/v1/games/{id}/pl\
ays"],resign:["POST","/v1/games/{id}/resignations"],call_clock:["POST","/v1/games/{id}/clock-calls"],return:["DELETE","/\
v1/games/{id}/clock-calls"]},v="/v1/tables/{id}/members",u="/v1/tables/{id}/members/{member_id}",ce={join:["POST",v],join_next_game:[
"POST",v,{next_game:!0}],join_sitting_out:["POST",v,{next_game:!0,sitting_out:!0}],decline_invitation:["DELETE","/v1/tab\
les/{id}/invitations/{player_id}"],start:["POST","/v1/tables/{id}/games"],ready:["PATCH",u,{ready:!0}],unready:["PATCH",
u,{ready:!1}],sit_out:["PATCH",u,{sitting_out:!0}],sit_in:["PATCH",u,{sitting_out:!1}],react:["POST","/v1/tables/{id}/re\
actions"],invite:["POST","/v1/tables/{id}/invitations"],add_bot:["POST",v,{bot:{}}],add_local:["POST",v],change_team:["P\
ATCH",u],move_member:["PATCH",u],sit_out_member:["PATCH",u,{sitting_out:!0}],remove_member:["DELETE",u],hand_over:["PATC\
H","/v1/tables/{id}"],change_settings:["PATCH","/v1/tables/{id}"],begin_match:["POST","/v1/tables/{id}/matches"],leave:[
"DELETE",u],close:["DELETE","/v1/tables/{id}"]};function F(n,r,e,t,i){let s=Object.hasOwn(r,e)&&r[e];if(!s)throw new TypeError(
`The action must be one of ${Object.keys(r).join(", ")}, not "${e}".`);let[c,a,p]=s;return n.send(c,a,{params:{path:t},body:c===
"DELETE"?void 0:{...p,...i}})}o(F,"send");async function H(n,r,{action:e,...t}){let i=t.prompt??(e==="resign"?void 0:r.prompt??
0);return await F(n,ae,e,{id:r.id},{...t,prompt:i})}o(H,"sendMove");async function $(n,r,e){let t=r.members.find(({id:l,
local:d,left:h})=>r.your_member_ids.includes(l)&&!d&&!h),i=e.action.endsWith("_member")?void 0:t?.id,{action:s,member_id:c=i,
...a}=e;return(await F(n,ce,s,{id:r.id,member_id:c,player_id:"me"},a))?.seq}o($,"sendAct");var x=class{constructor(r){this.seq=r}seq;static{o(this,"Cursor")}times=new Map;take({seq:r,at:e}){let t=(this.seq??r-1)+
1;return r>t||(this.times.get(r)??e)!==e?"foreign":(this.times.set(r,e).delete(r-1e3),r<t?"known":(this.seq=r,"new"))}get horizon(){
return Math.min((this.seq??0)+1,...this.times.keys())-1}align(r,e){this.seq=e.findLast(({seq:t,at:i})=>this.times.get(t)===
i)?.seq??r;for(let t of this.times.keys())t>this.seq&&this.times.delete(t)}};var j=1e3,J=o(({game_id:n,type:r})=>n?r==="game_started"||r==="game_finished":r!=="member_reacted","changesTable"),le=o(
({seek:n,actions:r})=>n!==null&&r.includes("leave"),"isSeeking"),w=class extends b{constructor(e,t,{after:i,steps:s=!1,words:c=!0}={}){
super(e.link,["event","game","table","rewind"]);this.id=t;this.api=e.api,this.cursor=new x(i===void 0?i:Number(i)),this.
steps=s,this.words=c}id;static{o(this,"LiveTable")}api;cursor;steps;words;tableOwed=0;gameOwed=!0;finalOwed;doubtful=!1;rewinds=0;lastMove=Promise.
resolve();get table(){return this.current.table}get game(){return this.current.game}async move(e,t=this.game){t||await this.
until(()=>this.whole()&&(!!this.game||!le(this.table)));let i=t??this.game;if(!i)throw new m("no_game","No game has star\
ted at this table.");let s=this.lastMove.then(()=>H(this.link,i,e));this.lastMove=s.catch(()=>{});let c=await s;return await this.
reach(c.seq),c}async act(e){this.current.table||await this.opened();let t=await $(this.link,this.table,e)??(await this.readTable().
catch(()=>null))?.seq;await this.reach(t??0)}async reach(e){let{rewinds:t}=this,{frame:i,patience:s}=this.link.timing,c=!1,
a=setTimeout(this.reconnect,i),p=setTimeout(()=>{c=!0,this.wake()},s);await this.until(()=>c||this.rewinds>t||this.whole()&&
(this.cursor.seq??0)>=e),clearTimeout(a),clearTimeout(p)}async begin(e){if(this.tableOwed=0,this.gameOwed=!0,!this.doubtful)
return;let{cursor:t}=this,i=t.seq??0,s=Math.min(t.horizon,(await this.readTable(e)).seq);t.align(s,await this.readEvents(
{after:s},e)),this.doubtful=!1,t.seq!==i&&(this.rewinds++,this.finalOwed=this.current.game=void 0,this.announce("rewind",
t.seq??0))}open(e){let t={after:this.resumption(),steps:this.steps,words:this.words};return this.api.GET("/v1/tables/{id\
}/stream",{params:{path:{id:this.id},query:t},parseAs:"stream",...e})}receive({name:e,data:t}){e==="message"&&this.takeEvent(
t),e==="table"&&this.takeTable(this.checked(t)),e==="game"&&this.takeGame(t)}async poll(e,t){let i=e?this.cursor.seq:this.
resumption(),s=i===void 0?[]:await this.readEvents({after:i,wait:e},t),c=!e||s.length===0||s.length===j||s.some(J),a=c?this.
checked(await this.readTable(t)):this.table,p=(c||s.some(({game_id:h})=>h))&&a.game_id,l=p?await this.api.GET("/v1/games\
/{id}",{params:{path:{id:p}},...t}):void 0,d=Math.max(a.seq,l?.seq??0,s.at(-1)?.seq??0);for(this.cursor.seq??=a.seq,await this.
play(s,l,t);this.cursor.seq<d;)s=await this.readEvents({after:this.cursor.seq,limit:Math.min(d-this.cursor.seq,j)},t),s.
length===0&&this.doubt(),await this.play(s,l,t);t.signal.throwIfAborted(),c&&this.takeTable(a),l&&!this.closed&&this.takeGame(
l)}whole(){return this.tableOwed===void 0&&!this.gameOwed}resumption(){let e=this.finalOwed??this.cursor.seq;return e&&e-
1}takeEvent(e){let t=this.cursor.take(e);t==="foreign"&&this.doubt(),e.game_id&&(this.gameOwed=!0),t!=="known"&&(J(e)&&(this.
tableOwed=e.seq),e.type==="game_finished"&&(this.finalOwed=e.seq),this.announce("event",e))}takeTable(e){this.cursor.seq??=
e.seq,e.seq>=(this.tableOwed??0)&&(this.tableOwed=void 0),e.game_id||(this.gameOwed=!1),this.set("table",e)}takeGame(e){
this.gameOwed=!1,e.result&&(this.finalOwed=void 0),this.set("game",e)}checked(e){return e.seq<(this.cursor.seq??0)?this.
doubt():e}doubt(){throw this.doubtful=!0,new Error("The log has changed.")}async play(e,t,i){let s=new Map(t&&[[t.seq,t]]);
for(let c of e){let{seq:a,game_id:p}=c,l=p&&(this.steps||c.type==="game_finished");if(l&&!s.has(a)){let h={after:a-1,limit:this.
steps?e.length:1},{items:O}=await this.api.GET("/v1/games/{id}/replay",{params:{path:{id:p},query:h},...i});for(let f of O)
s.has(f.event.seq)||s.set(f.event.seq,f.game)}i.signal.throwIfAborted(),this.takeEvent(c);let d=s.get(a);l&&d&&!this.closed&&
this.takeGame(d)}}readTable(e){return this.api.GET("/v1/tables/{id}",{params:{path:{id:this.id}},...e})}async readEvents(e,t){
let i={path:{id:this.id},query:{limit:j,words:this.words,...e}};try{return(await this.api.GET("/v1/tables/{id}/events",{
params:i,...t})).items}catch(s){throw s.code==="log_rewound"&&this.doubt(),s}}};var pe=/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i,de=500,M=class{static{o(this,"Parlor")}api;link;constructor(r,e={}){this.
link=new S(r,{...e}),this.api=U(this.link)}get token(){let{token:r}=this.link.options;return typeof r=="function"?r():r}async signUp(r,e={}){
let{appKey:t,player:i=""}=this.link.options,s={name:r,...e};return t?this.api.PUT("/v1/app/players/{external_id}",{params:{
path:{external_id:i}},body:s}):this.become(await this.api.POST("/v1/players",{body:s}))}async signIn(r,e){return this.become(
await this.api.POST("/v1/tokens",{body:{username:r,password:e}}))}async signInByCode(r){return this.become(await this.api.
POST("/v1/tokens",{body:{code:r}}))}async seek(r,e){return this.follow(await this.api.POST("/v1/seeks",{body:r}),0,e)}async createTable(r,e){
return this.follow(await this.api.POST("/v1/tables",{body:r}),0,e)}async join(r,e={},t){let i=pe.test(r)?void 0:r,s=i===
void 0?r:(await this.api.GET("/v1/invites/{code}",{params:{path:{code:i}}})).table_id,c={invite_code:i,next_game:!0,...e},
a;try{a=await this.api.POST("/v1/tables/{id}/members",{params:{path:{id:s}},body:c})}catch(p){if(p.code!=="already_joine\
d")throw p;return this.watch(s,t)}return this.follow(a,await this.beforeJoining(a),t)}async watch(r,e){let t=await this.
api.GET("/v1/tables/{id}",{params:{path:{id:r}}});return this.follow(t,t.seq,e)}inbox(){return new g(this).opened()}async headToHead(r){
let e={path:{id:"me"},query:{opponent:r}};return(await this.api.GET("/v1/players/{id}/stats",{params:e})).items}async hintBefore(r,{
seq:e,seat:t}){let i={path:{id:r},query:{at:e-1,as_seat:t}};return await this.api.GET("/v1/games/{id}/hint",{params:i})}become({
player:r,token:e}){return this.link.options.token=e,r}follow({id:r},e,t={}){return new w(this,r,{...t,after:t.after??e}).
opened()}async beforeJoining({id:r,seq:e,your_member_ids:t}){let i=Math.max(0,e-de),s={after:i,limit:e-i},{items:c}=await this.
api.GET("/v1/tables/{id}/events",{params:{path:{id:r},query:s}}),a=c.findLast(p=>p.type==="member_joined"&&t.includes(p.
data.member_id));return a?a.seq-1:i}};export{g as LiveInbox,w as LiveTable,M as Parlor,m as ParlorError,ee as subscribeToAlerts,te as unsubscribeFromAlerts};
