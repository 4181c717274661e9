#pragma once

#include "mazecore/generate/generation_spec.h"
#include "mazecore/render/render_style.h"
#include "ui/jobs/task_runner.h"

#include <QDialog>
#include <QListWidget>

namespace mazewright {

/// Shows thumbnails of the mazes for the seeds following that of `spec`, for the user to select
/// one.
class VariationsDialog : public QDialog {
    Q_OBJECT
public:
    static constexpr int pageSize = 12;

    VariationsDialog(GenerationSpec spec, const RenderStyle& renderStyle, QWidget* parent);

signals:
    void variationSelected(const mazewright::GenerationSpec& spec);

private:
    void moveThumbnailPageBy(int pageOffset);

    GenerationSpec spec_;
    RenderStyle renderStyle_;
    QListWidget* thumbnailList_;
    TaskRunner taskRunner_;
};

} // namespace mazewright
