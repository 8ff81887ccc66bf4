import type { Schemas } from 'parlor-client';

export type Analysis = Schemas['Analysis'];
export type Bot = Schemas['Bot'];
export type Game = Schemas['Game'];
export type GameSummary = Schemas['GameSummary'];
export type Goal = Schemas['MatchGoal'];
export type Hint = Schemas['Hint'];
export type InboxItem = Schemas['InboxItem'];
export type KindInfo = Schemas['KindInfo'];
export type League = Schemas['League'];
export type LeagueStandings = Schemas['LeagueStandings'];
export type Match = Schemas['Match'];
export type Member = Schemas['Member'];
export type MemberChange = Schemas['ChangeMemberRequest'];
export type Player = Schemas['Player'];
export type Reacted = Schemas['MemberReactedEvent'];
export type Round = Schemas['Round'];
export type SeekRequest = Schemas['SeekRequest'];
export type Progress = Schemas['Progress'];
export type Standing = Schemas['Standing'];
export type Step = Schemas['Step'];
export type Suggestion = Schemas['Suggestion'];
export type Table = Schemas['Table'];
export type TableEvent = Schemas['Event'];
export type Team = Schemas['Team'];
export type NewMember = Schemas['AddMemberRequest'];

export type BlackjackGame = Schemas['BlackjackGame'];
export type BlackjackOptions = Schemas['BlackjackOptions'];
export type NinetyNineGame = Schemas['NinetyNineGame'];
export type NinetyNineOptions = Schemas['NinetyNineOptions'];
export type YahtzeeGame = Schemas['YahtzeeGame'];
export type YahtzeeOptions = Schemas['YahtzeeOptions'];

export type Category = Schemas['Category'];
export type Choice = Schemas['Choice'];
export type HouseEffect = Schemas['NinetyNineHouseEffect'];

export type Action = Schemas['GameAction'];
export type Kind = Game['kind'];
export type Options = Table['options'];
export type Seat = Schemas['Seat'];
export type Decision = Schemas['Decision'];
export type Measure = Schemas['Measure'];
export type ReasonCode = Schemas['ReasonCode'];
