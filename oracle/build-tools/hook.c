/* Sends an object file's own uses of some functions to hooks, at build time.
 *
 *     hook OBJECT NAME...
 *
 * Each function must have a section of its own, and a symbol hook_NAME must exist. Every relocation
 * of code or data that points to the start of NAME is made to point to hook_NAME. */
#include <elf.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>

struct object {
    char *bytes;
    const Elf64_Shdr *sections;
    size_t section_count;
    const Elf64_Sym *symbols;
    size_t symbol_count;
    const char *names;
};

static size_t find_symbol(const struct object *object, const char *prefix, const char *name)
{
    for (size_t i = 1; i < object->symbol_count; i++) {
        const char *text = object->names + object->symbols[i].st_name;
        if (!strncmp(text, prefix, strlen(prefix)) && !strcmp(text + strlen(prefix), name))
            return i;
    }
    return 0;
}

/* A static function is referred to by its section. An offset in code counts from the end of the
 * instruction, four bytes on. */
static bool points_to(const struct object *object, const Elf64_Rela *use, size_t function)
{
    const Elf64_Sym *target = &object->symbols[ELF64_R_SYM(use->r_info)];
    Elf64_Sxword start = ELF64_R_TYPE(use->r_info) == R_X86_64_64 ? 0 : -4;
    return target->st_shndx == object->symbols[function].st_shndx && use->r_addend == start;
}

static bool redirect(const struct object *object, const char *name)
{
    size_t function = find_symbol(object, "", name), hook = find_symbol(object, "hook_", name);
    size_t redirected = 0;
    for (size_t i = 0; function && hook && i < object->section_count; i++) {
        const Elf64_Shdr *section = &object->sections[i];
        if (section->sh_type != SHT_RELA ||
            !(object->sections[section->sh_info].sh_flags & (SHF_EXECINSTR | SHF_WRITE)))
            continue;
        Elf64_Rela *uses = (Elf64_Rela *)(object->bytes + section->sh_offset);
        for (size_t k = 0; k < section->sh_size / sizeof *uses; k++)
            if (points_to(object, &uses[k], function)) {
                uses[k].r_info = ELF64_R_INFO(hook, ELF64_R_TYPE(uses[k].r_info));
                redirected++;
            }
    }
    return redirected > 0;
}

int main(int argc, char **argv)
{
    struct stat status;
    int file = argc > 1 ? open(argv[1], O_RDWR) : -1;
    if (file < 0 || fstat(file, &status) != 0)
        return EXIT_FAILURE;
    char *bytes = mmap(NULL, (size_t)status.st_size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (bytes == MAP_FAILED)
        return EXIT_FAILURE;
    const Elf64_Ehdr *header = (Elf64_Ehdr *)bytes;
    struct object object = {.bytes = bytes,
                            .sections = (Elf64_Shdr *)(bytes + header->e_shoff),
                            .section_count = header->e_shnum};
    for (size_t i = 0; i < object.section_count; i++)
        if (object.sections[i].sh_type == SHT_SYMTAB) {
            object.symbols = (Elf64_Sym *)(bytes + object.sections[i].sh_offset);
            object.symbol_count = object.sections[i].sh_size / sizeof(Elf64_Sym);
            object.names = bytes + object.sections[object.sections[i].sh_link].sh_offset;
        }
    for (int i = 2; i < argc; i++)
        if (!redirect(&object, argv[i])) {
            (void)fprintf(stderr, "%s: no use of %s can be hooked\n", argv[1], argv[i]);
            return EXIT_FAILURE;
        }
    return EXIT_SUCCESS;
}
