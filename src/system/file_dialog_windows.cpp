#ifdef _WIN32

#include <array>

#include "core/text.hpp"
#include "system/file_dialog.hpp"
#include "system/platform.hpp"
#include "system/windows_api.hpp"

namespace wrn {
namespace {

struct ReleaseInterface {
    void operator()(IUnknown* object) const { object->Release(); }
};
template <class Interface>
using ComPointer = std::unique_ptr<Interface, ReleaseInterface>;

/// Lets this thread use COM for as long as it lives.
class ComApartment {
public:
    ComApartment() = default;
    ComApartment(const ComApartment&) = delete;
    ComApartment& operator=(const ComApartment&) = delete;
    ~ComApartment() {
        if (SUCCEEDED(entered_)) CoUninitialize();
    }

private:
    HRESULT entered_ = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
};

void requireDialog(HRESULT result) {
    if (FAILED(result))
        throw BadInput(cat("cannot show the file dialog: ", std::system_category().message(result)));
}

std::wstring wide(std::string_view utf8) {
    return pathOf(utf8).native();
}

ComPointer<IFileDialog> makeDialog(FileRequest::Kind kind) {
    IFileDialog* made = nullptr;
    requireDialog(
        CoCreateInstance(kind == FileRequest::Kind::Save ? CLSID_FileSaveDialog : CLSID_FileOpenDialog,
                         nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&made)));
    ComPointer<IFileDialog> dialog(made);
    // The usual options refuse a missing file for opening, and ask before one is replaced.
    FILEOPENDIALOGOPTIONS usual = 0;
    dialog->GetOptions(&usual);
    if (kind == FileRequest::Kind::Folder) usual |= FOS_PICKFOLDERS;
    dialog->SetOptions(usual | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);
    return dialog;
}

void listOnly(IFileDialog& dialog, const std::vector<std::string>& extensions) {
    if (extensions.empty() || extensions.front().empty()) return;
    const std::wstring patterns = wide(cat('*', join(extensions, ";*")));
    const std::array<COMDLG_FILTERSPEC, 2> filters{
        {{patterns.c_str(), patterns.c_str()}, {L"All files", L"*.*"}}};
    dialog.SetFileTypes(filters.size(), filters.data());
    dialog.SetDefaultExtension(wide(extensions.front().substr(1)).c_str());
}

/// If the folder has gone, the system chooses another.
void startIn(IFileDialog& dialog, const std::filesystem::path& folder) {
    std::error_code ignored;
    std::filesystem::path whole = std::filesystem::absolute(folder.empty() ? "." : folder, ignored);
    IShellItem* item = nullptr;
    if (SUCCEEDED(SHCreateItemFromParsingName(whole.make_preferred().c_str(), nullptr, IID_PPV_ARGS(&item))))
        dialog.SetFolder(ComPointer<IShellItem>(item).get());
}

}  // namespace

std::optional<std::filesystem::path> askSystemForPath(const FileRequest& request) {
    const ComApartment apartment;
    const ComPointer<IFileDialog> dialog = makeDialog(request.kind);
    dialog->SetTitle(wide(request.title).c_str());
    if (request.kind != FileRequest::Kind::Folder) listOnly(*dialog, request.extensions);
    startIn(*dialog, request.folder);
    if (!request.suggested.empty()) dialog->SetFileName(wide(request.suggested).c_str());

    const HRESULT shown = dialog->Show(GetActiveWindow());
    if (shown == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return std::nullopt;
    requireDialog(shown);
    IShellItem* item = nullptr;
    requireDialog(dialog->GetResult(&item));
    wchar_t* path = nullptr;
    requireDialog(ComPointer<IShellItem>(item)->GetDisplayName(SIGDN_FILESYSPATH, &path));
    return takeShellPath(path);
}

}  // namespace wrn

#endif
