#include "core/construct/construction.h"
#include "tests/proof/checker.h"
#include "tests/support/suite.h"

namespace bricklayer::test {

class ProofTest : public QObject {
    Q_OBJECT

    // The construction suite verifies every order up to 500, which is every height up to 250.
    static constexpr int lowestProved = 200;

    static void addCases() {
        QTest::addColumn<bool>("isCorral");
        QTest::addColumn<int>("residue");
        for (const bool isCorral : {false, true})
            for (int residue = 0; residue < 4; ++residue)
                QTest::addRow("%s, h = %d mod 4", isCorral ? "corrals" : "walls", residue) << isCorral << residue;
    }

    static QString gapIn(const CaseTable& table, bool isCorral, int height) {
        try {
            proof::prove(table, isCorral, height);
            return {};
        } catch (const proof::Gap& gap) {
            return gap.what();
        }
    }

    // The constant of each entry, and the factor of each symbol that it has.
    static std::vector<int*> numbersOf(CaseTable& table) {
        std::vector<int*> numbers{&table.phase};
        const auto add = [&](Term& term) {
            for (int& factor : term.factors)
                if (factor != 0 || &factor == term.factors.data()) numbers.push_back(&factor);
        };
        const auto addRow = [&](RowName& row) {
            numbers.push_back(&row.team);
            add(row.j);
        };
        for (TeamTable& team : table.teams) {
            numbers.insert(numbers.end(), {&team.extra, &team.first});
            for (Term* const term : {&team.low, &team.high}) add(*term);
            for (auto* const term : {&team.skip, &team.after})
                if (*term) add(**term);
            for (auto* const terms : {&team.head, &team.tail}) std::ranges::for_each(*terms, add);
        }
        for (Term* const term : {&table.splice, &table.cycle.period}) add(*term);
        for (int& nudge : table.cycle.nudges) numbers.push_back(&nudge);
        for (auto& exception : table.cycle.exceptions)
            for (Term* const term : {&exception.x, &exception.length}) add(*term);
        if (auto& detour = table.detour) {
            addRow(detour->row);
            add(detour->offset);
        }
        for (Patch& patch : table.patches) {
            addRow(patch.row);
            std::ranges::for_each(patch.positions, add);
        }
        return numbers;
    }

private slots:
    void holdsForEveryGreaterHeight_data() { addCases(); }
    void holdsForEveryGreaterHeight() {
        QFETCH(bool, isCorral);
        QFETCH(int, residue);
        const CaseTable& table = (isCorral ? corralTables() : wallTables()).at(residue);
        for (int height = lowestProved + residue; height < lowestProved + proof::heightStep; height += 4) {
            QCOMPARE(gapIn(table, isCorral, height), "");
            const Construction built({2 * height - (isCorral ? 1 : 2), height, variantOf(isCorral)});
            const std::vector<proof::Joint> joints = proof::prove(table, isCorral, height);
            QVERIFY(joints.size() > 1000);
            for (const auto& [row, position] : joints) QVERIFY(built.hasJointAt(row, position));
        }
    }

    void failsWithAnyOneEntryChanged_data() { addCases(); }
    void failsWithAnyOneEntryChanged() {
        QFETCH(bool, isCorral);
        QFETCH(int, residue);
        CaseTable table = (isCorral ? corralTables() : wallTables()).at(residue);
        const std::vector<int*> numbers = numbersOf(table);
        QVERIFY(numbers.size() > 150);
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            for (const int change : {-1, 1, 4}) {
                *numbers[index] += change;
                QVERIFY2(!gapIn(table, isCorral, lowestProved + residue).isEmpty(),
                         qPrintable(QString("number %1 changed by %2").arg(index).arg(change)));
                *numbers[index] -= change;
            }
        }
    }
};

const bool hasProofTest = addSuite<ProofTest>("proof");

}  // namespace bricklayer::test

#include "proof_test.moc"
