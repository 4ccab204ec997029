#pragma once

#include "state/action.hpp"
#include "store/store.hpp"

// The requests that need the store. Each runs on its thread, and returns what came of it.
namespace noripan::app {

Action answer(store::Store& store, const io::LoadRecords& load, CalendarTime now);
Action answer(store::Store& store, const io::LoadStanding& load, CalendarTime now);
Action answer(store::Store& store, io::LoadDailies load, CalendarTime now);
Action answer(store::Store& store, io::LoadPeople load, CalendarTime now);
Action answer(store::Store& store, const io::SavePerson& save, CalendarTime now);
Action answer(store::Store& store, const io::ErasePerson& erase, CalendarTime now);
Action answer(store::Store& store, const io::SyncLearning& sync, CalendarTime now);
Action answer(store::Store& store, io::LoadTournaments load, CalendarTime now);
Action answer(store::Store& store, const io::SaveTournament& save, CalendarTime now);
Action answer(store::Store& store, const io::DeleteRecords& remove, CalendarTime now);
Action answer(store::Store& store, const io::ExportRecords& csv, CalendarTime now);
Action answer(store::Store& store, io::OpenRecord open, CalendarTime now);
Action answer(store::Store& store, const io::WithdrawRecord& withdraw, CalendarTime now);
Action answer(store::Store& store, const io::AddToLibrary& add, CalendarTime now);
Action answer(store::Store& store, const AskStore& ask, CalendarTime now);

}  // namespace noripan::app
