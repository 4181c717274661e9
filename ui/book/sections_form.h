#pragma once

#include "mazecore/book/book.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace mazewright {

/// The list of a book's sections, with the settings of the selected section.
class SectionsForm : public QWidget {
    Q_OBJECT

public:
    SectionsForm();

    const std::vector<BookSection>& sections() const { return sections_; }
    void setSections(std::vector<BookSection> sections, int selectedIndex = 0);

signals:
    void sectionsChanged();

private:
    QWidget* createButtonRow();
    void promptToAddSectionFromMazeFiles();
    void loadSelectedSectionIntoFields();
    void copyFieldsToSelectedSection();
    QString formatSectionLabel(const BookSection& section) const;

    std::vector<BookSection> sections_;
    bool isLoading_ = false;
    QListWidget* sectionList_;
    QLineEdit* titleEdit_;
    QWidget* generatorFields_;
    QSpinBox* countSpinBox_;
    QComboBox* tilingComboBox_;
    QSpinBox* columnsSpinBox_;
    QSpinBox* rowsSpinBox_;
    QComboBox* outlineComboBox_;
    QComboBox* algorithmComboBox_;
    QComboBox* difficultyComboBox_;
    QSpinBox* weaveSpinBox_;
};

} // namespace mazewright
